import type { Keeper } from '../../rules/tavern';
import { team } from './teams';

export const KEEPERS: Keeper[] = [
  {
    id: 'bartolo',
    name: 'keepers.bartolo.name',
    idea: 'keepers.bartolo.idea',
    hint: 'keepers.bartolo.hint',
    lines: {
      greeting: 'keepers.bartolo.greeting',
      won: 'keepers.bartolo.won',
      lost: 'keepers.bartolo.lost',
    },
    team: team([
      ['COR', 'gosma'],
      ['COR', 'sapeca'],
      ['COR', 'traca'],
    ]),
  },
  {
    id: 'filomena',
    name: 'keepers.filomena.name',
    idea: 'keepers.filomena.idea',
    hint: 'keepers.filomena.hint',
    brings: 'grid',
    lines: {
      greeting: 'keepers.filomena.greeting',
      won: 'keepers.filomena.won',
      lost: 'keepers.filomena.lost',
    },
    team: team([
      ['COR', 'tuim'],
      ['COR', 'marola'],
      ['COR', 'pisca'],
      ['COR', 'sapeca'],
    ]),
  },
  {
    id: 'anselmo',
    name: 'keepers.anselmo.name',
    idea: 'keepers.anselmo.idea',
    hint: 'keepers.anselmo.hint',
    lines: {
      greeting: 'keepers.anselmo.greeting',
      won: 'keepers.anselmo.won',
      lost: 'keepers.anselmo.lost',
    },
    team: team([
      ['COR', 'bento'],
      ['COR', 'mimo'],
      ['COR', 'duque'],
      ['COR', 'vovo'],
    ]),
  },
  {
    id: 'zuleica',
    name: 'keepers.zuleica.name',
    idea: 'keepers.zuleica.idea',
    hint: 'keepers.zuleica.hint',
    brings: 'item',
    lines: {
      greeting: 'keepers.zuleica.greeting',
      won: 'keepers.zuleica.won',
      lost: 'keepers.zuleica.lost',
    },
    team: team([
      ['COR', 'bigorna', 'cape'],
      ['COR', 'chip', 'dagger'],
      ['COR', 'latao', 'lens'],
      ['COR', 'pipoco', 'staleLoaf'],
    ]),
  },
  {
    id: 'baltazar',
    name: 'keepers.baltazar.name',
    idea: 'keepers.baltazar.idea',
    hint: 'keepers.baltazar.hint',
    brings: 'response',
    lines: {
      greeting: 'keepers.baltazar.greeting',
      won: 'keepers.baltazar.won',
      lost: 'keepers.baltazar.lost',
    },
    team: team(
      [
        ['COR', 'cururu', 'bone'],
        ['COR', 'breu'],
        ['COR', 'dengo', 'mallet'],
        ['COR', 'trova', 'lens'],
      ],
      null,
      ['pesticide'],
    ),
  },
  {
    id: 'odete',
    name: 'keepers.odete.name',
    idea: 'keepers.odete.idea',
    hint: 'keepers.odete.hint',
    brings: 'temper',
    lines: {
      greeting: 'keepers.odete.greeting',
      won: 'keepers.odete.won',
      lost: 'keepers.odete.lost',
    },
    team: team(
      [
        ['ALE', 'pisca'],
        ['ALE', 'traca', 'potLid'],
        ['MED', 'neblina', 'bone'],
        ['ALE', 'duque', 'staleLoaf'],
      ],
      null,
      ['soup'],
    ),
  },
  {
    id: 'gaspar',
    name: 'keepers.gaspar.name',
    idea: 'keepers.gaspar.idea',
    hint: 'keepers.gaspar.hint',
    brings: 'map',
    lines: {
      greeting: 'keepers.gaspar.greeting',
      won: 'keepers.gaspar.won',
      lost: 'keepers.gaspar.lost',
    },
    team: team(
      [
        ['COR', 'chip', 'mallet'],
        ['COR', 'ourico', 'staleLoaf'],
        ['COR', 'brasito', 'chalice'],
        ['COR', 'bigorna', 'potLid'],
      ],
      'factory',
    ),
  },
  {
    id: 'leonor',
    name: 'keepers.leonor.name',
    idea: 'keepers.leonor.idea',
    hint: 'keepers.leonor.hint',
    lines: {
      greeting: 'keepers.leonor.greeting',
      won: 'keepers.leonor.won',
      lost: 'keepers.leonor.lost',
    },
    team: team(
      [
        ['VIO', 'ourico', 'chalice'],
        ['VIO', 'rulio', 'potLid'],
        ['COR', 'marola', 'mallet'],
        ['COR', 'psytal', 'cape'],
      ],
      'track',
      ['slingshot', 'exorcism'],
    ),
  },
  {
    id: 'tiburcio',
    name: 'keepers.tiburcio.name',
    idea: 'keepers.tiburcio.idea',
    hint: 'keepers.tiburcio.hint',
    lines: {
      greeting: 'keepers.tiburcio.greeting',
      won: 'keepers.tiburcio.won',
      lost: 'keepers.tiburcio.lost',
    },
    team: team(
      [
        ['COR', 'gosma', 'potLid'],
        ['COR', 'latao', 'chalice'],
        ['COR', 'bigorna', 'bone'],
        ['COR', 'vovo', 'lens'],
      ],
      'nursery',
    ),
  },
  {
    id: 'iracema',
    name: 'keepers.iracema.name',
    idea: 'keepers.iracema.idea',
    hint: 'keepers.iracema.hint',
    lines: {
      greeting: 'keepers.iracema.greeting',
      won: 'keepers.iracema.won',
      lost: 'keepers.iracema.lost',
    },
    team: team(
      [
        ['ALE', 'neblina', 'bone'],
        ['COR', 'marola', 'dagger'],
        ['COR', 'bento', 'potLid'],
        ['COR', 'breu', 'mallet'],
      ],
      'sky',
      ['boo', 'soup'],
    ),
  },
  {
    id: 'casimiro',
    name: 'keepers.casimiro.name',
    idea: 'keepers.casimiro.idea',
    hint: 'keepers.casimiro.hint',
    lines: {
      greeting: 'keepers.casimiro.greeting',
      won: 'keepers.casimiro.won',
      lost: 'keepers.casimiro.lost',
    },
    team: team(
      [
        ['COR', 'duque', 'chalice'],
        ['VIO', 'mimo', 'staleLoaf'],
        ['COR', 'tostao', 'bone'],
        ['COR', 'psytal', 'cape'],
      ],
      'casino',
      ['coronation', 'exorcism'],
    ),
  },
  {
    id: 'vovoNena',
    name: 'keepers.vovoNena.name',
    idea: 'keepers.vovoNena.idea',
    hint: 'keepers.vovoNena.hint',
    lines: {
      greeting: 'keepers.vovoNena.greeting',
      won: 'keepers.vovoNena.won',
      lost: 'keepers.vovoNena.lost',
    },
    team: team(
      [
        ['VIO', 'duque', 'potLid'],
        ['COR', 'bento', 'staleLoaf'],
        ['COR', 'rulio', 'dagger'],
        ['COR', 'vovo', 'cape'],
      ],
      'gym',
      ['slingshot', 'coronation'],
    ),
  },
];
