// A meeting with each of the regions' people, played to its counter, for the tour and the tests.
import type { Player } from '../player';
import type { Ground } from './proving-ground';
import { runTo } from './run-to';

export interface Meeting {
  ground: Ground;
  play(player: Player, look: (screen: string) => Promise<void>): Promise<void>;
  /** What the purse has gained by the end. */
  gain: number;
}

const MOST_FRAMES = 900;

/** Plays frame by frame until a test of the first of a kind is true. The test runs in the page, and is given the road too. */
async function until(player: Player, kind: string, test: (one, road) => boolean) {
  const cameTrue = await player.page.evaluate(`(async () => {
    for (let frame = 0; frame < ${MOST_FRAMES}; frame++) {
      const { road } = window.beggars.state.campaign;
      if ((${test})(road.actors.find((one) => one.kind === '${kind}'), road)) return true;
      await window.playFrames(1, 60, false);
    }
  })()`);
  if (!cameTrue) throw new Error(`Never came true of the ${kind}: ${test}`);
}

async function holding(player: Player, buttons: Parameters<Player['press']>[0][], act: () => Promise<unknown>) {
  for (const button of buttons) await player.hands.set(button, true);
  await act();
  for (const button of buttons) await player.hands.set(button, false);
}

const FLOOR = '#'.repeat(70);
const at = (column: number, drawn: string) => `${' '.repeat(column)}${drawn}`;

export const MEETINGS: Record<string, Meeting> = {
  Goose: {
    ground: {
      things: [
        ['Start', 12],
        ['Goose', 22, 0, 1, 1, { patrolTiles: 1, chaseTiles: 12 }],
      ],
    },
    gain: 0,
    async play(player, look) {
      await runTo(player, 17);
      await until(player, 'Goose', ({ mode, ticks }) => mode === 'honk' && ticks > 10);
      await look('folk-goose');
      await until(player, 'Goose', ({ mode }) => mode === 'gloat');
      await until(player, 'Goose', ({ mode, ticks }) => mode === 'charge' && ticks > 8);
      await holding(player, ['jump'], () => until(player, 'Goose', ({ mode }) => mode === 'flat'));
      await player.frames(8);
      await look('folk-goose-bounce');
      await player.frames(40);
    },
  },
  Magpie: {
    ground: {
      rows: [at(15, '==='), at(26, '===='), '', '', FLOOR],
      things: [
        ['Start', 12],
        ['Magpie', 16, 4, 1, 1, { nest: 3 }],
        ['Nest', 27, 3],
      ],
    },
    gain: 6,
    async play(player, look) {
      await until(player, 'Magpie', ({ mode, ticks }) => mode === 'swoop' && ticks > 20);
      await look('folk-magpie');
      await until(player, 'Magpie', ({ mode, ticks }) => mode === 'carry' && ticks > 40);
      await runTo(player, 27);
      await until(player, 'Magpie', ({ mode }) => mode === 'gloat');
      await look('folk-nest');
      await holding(player, ['jump'], () => until(player, 'Nest', ({ coins }) => coins === 0));
      await until(player, 'Nest', (_, { loose }) => loose.length === 0);
    },
  },
  TaxCollector: {
    ground: {
      region: 'town',
      things: [
        ['Start', 12],
        ['TaxCollector', 17],
      ],
    },
    gain: 5,
    async play(player, look) {
      await until(player, 'TaxCollector', ({ x }, { knight }) => x - knight.body.x < 33 * 240);
      await player.press('attack');
      await look('folk-tax-ledger');
      await until(player, 'TaxCollector', ({ mode, ticks }) => mode === 'count' && ticks > 30);
      await look('folk-tax');
      await holding(player, ['right', 'jump'], () =>
        until(player, 'TaxCollector', ({ x }, { knight }) => x - knight.body.x < 8 * 240),
      );
      await until(player, 'TaxCollector', ({ mode }, { loose }) => mode === 'flee' && loose.length === 0);
    },
  },
  Pickpocket: {
    ground: {
      region: 'town',
      rows: [at(10, '######'), FLOOR],
      things: [
        ['Start', 30],
        ['Pickpocket', 35],
      ],
    },
    gain: 3,
    async play(player, look) {
      await until(player, 'Pickpocket', ({ mode, ticks }) => mode === 'rattle' && ticks > 10);
      await look('folk-barrel');
      await until(player, 'Pickpocket', ({ heldTicks }) => heldTicks > 45);
      await holding(player, ['left'], async () => {
        await until(player, 'Pickpocket', ({ mode, ticks }) => mode === 'taunt' && ticks > 4);
        await look('folk-pickpocket');
        await until(player, 'Pickpocket', ({ mode }) => mode === 'dizzy');
      });
      await until(player, 'Pickpocket', (_, { loose }) => loose.length === 0);
    },
  },
  BroomWitch: {
    ground: {
      region: 'marsh',
      things: [
        ['Start', 14],
        ['BroomWitch', 15, 4],
      ],
    },
    gain: 4,
    async play(player, look) {
      await until(player, 'BroomWitch', ({ mode, ticks }) => mode === 'cast' && ticks > 20);
      await look('folk-broom-witch');
      await until(player, 'BroomWitch', (_, { loose, knight }) => knight.body.y - loose[0].y < 30 * 240);
      await player.press('attack');
      await until(player, 'BroomWitch', ({ broom }) => broom?.mode === 'wait' && broom.ticks > 20);
      await holding(player, ['right'], () => until(player, 'BroomWitch', ({ broom }) => broom.mode === 'ridden'));
      await holding(player, ['right', 'up'], () => player.frames(40));
      await look('folk-broom');
      await holding(player, ['right'], () => player.frames(60));
      await until(player, 'BroomWitch', ({ mode, ticks }) => mode === 'fly' && ticks > 10);
    },
  },
  Ghost: {
    ground: {
      region: 'marsh',
      rows: [at(10, '##'), at(10, '##'), at(10, '##'), FLOOR],
      things: [
        ['Start', 14],
        ['Ghost', 8, 1],
      ],
    },
    gain: -4,
    async play(player, look) {
      await until(player, 'Ghost', ({ x }, { knight }) => knight.body.x - x < 40 * 240);
      await look('folk-ghost');
      await player.press('left');
      await player.frames(50);
      await look('folk-ghost-faced');
      await player.press('use');
      await until(player, 'Ghost', ({ mode }) => mode === 'gone');
    },
  },
  PiggyBank: {
    ground: {
      region: 'mountain',
      things: [
        ['Start', 12],
        ['Chest', 9],
        ['PiggyBank', 16],
      ],
    },
    gain: 8,
    async play(player, look) {
      await look('folk-piggy-bank');
      await runTo(player, 15.3);
      await player.frames(6);
      await player.press('use');
      await until(player, 'PiggyBank', ({ mode }) => mode === 'bite');
      await look('folk-piggy-bite');
      await until(player, 'PiggyBank', ({ mode, ticks }) => mode === 'chew' && ticks > 30);
      await holding(player, ['right', 'jump'], () =>
        until(player, 'PiggyBank', ({ x }, { knight }) => x - knight.body.x < 10 * 240),
      );
      await holding(player, ['down', 'attack'], () => until(player, 'PiggyBank', ({ mode }) => mode === 'dizzy'));
      await player.frames(10);
      await look('folk-piggy-cracked');
      await until(player, 'PiggyBank', ({ mode }, { loose }) => mode === 'gone' && loose.length === 0);
    },
  },
  Apprentice: {
    ground: {
      region: 'mountain',
      rows: [at(18, '/#######'), at(17, '/########'), at(15, '12#########'), FLOOR],
      things: [
        ['Start', 12],
        ['Apprentice', 19, 3, 1, 1, { rollTiles: 10 }],
        ['Beggar', 22, 3, 1, 1, { patrolTiles: 0 }],
      ],
    },
    gain: 2,
    async play(player, look) {
      await until(player, 'Apprentice', ({ mode, ticks }) => mode === 'teeter' && ticks > 25);
      await look('folk-apprentice');
      await until(player, 'Apprentice', ({ x }, { knight }) => x - knight.body.x < 36 * 240);
      await player.press('attack');
      await until(player, 'Beggar', ({ mode, ticks }) => mode === 'dizzy' && ticks > 4);
      await look('folk-apprentice-sent');
      await until(player, 'Apprentice', ({ mode }, { loose }) => mode === 'gone' && loose.length === 0);
    },
  },
};
