import { at, sum } from '../../rules/common/lists';
import { nextSeed, type Random, seeded } from '../../rules/common/random';
import { type BattleAction, type Field, fightersOf, legalActions, stepBattle } from '../../rules/monstrinhomon';
import { careful } from './bots';
import { type Bot, nextAction } from './play';

const TRIALS = 16;
const MOST_ROUNDS = 60;
/** A round saved is worth this share of the team's HP. */
const ROUND_WORTH = 0.02;

function copyOf({ battle, players, content }: Field, seed: number): Field {
  return {
    content,
    battle: {
      ...battle,
      random: seeded(seed),
      queue: [...battle.queue],
      seats: battle.seats.map((seat) => ({ ...seat })),
      foes: battle.foes.map((foe) => ({
        ...foe,
        monster: { ...foe.monster },
        pattern: foe.pattern && { ...foe.pattern },
      })),
    },
    players: players.map((player) => ({
      ...player,
      bag: { ...player.bag },
      team: player.team.map((monster) => ({ ...monster })),
      album: { seen: [...player.album.seen], caught: [...player.album.caught] },
    })),
  };
}

/** A win counts most, then the HP left on each side, then haste. */
function worthOf({ battle, players }: Field): number {
  const shareLeft = (monsters: { hp: number; hpMax: number }[]): number =>
    sum(monsters.map(({ hp }) => hp)) / sum(monsters.map(({ hpMax }) => hpMax));
  const lead = shareLeft(players.flatMap(fightersOf)) - shareLeft(battle.foes.map(({ monster }) => monster));
  return battle.result === 'won' ? 1 + lead - ROUND_WORTH * battle.round : lead - ROUND_WORTH * battle.round;
}

function tryOut(field: Field, first: BattleAction, seed: number): number {
  const trial = copyOf(field, seed);
  const { battle, players, content } = trial;
  stepBattle(battle, players, first, content);
  while (!battle.result && battle.round < MOST_ROUNDS) stepBattle(battle, players, nextAction(trial, careful), content);
  return worthOf(trial);
}

/** Plays each choice out on the same made-up dice, never the battle's own, and takes the best. A tie goes to the first. */
export function lookingAhead(random: Random): Bot {
  return (field) => {
    const seeds = Array.from({ length: TRIALS }, () => nextSeed(random));
    const choices = legalActions(field).filter(({ type }) => type !== 'flee' && type !== 'capture');
    const worths = choices.map((choice) => sum(seeds.map((seed) => tryOut(field, choice, seed))));
    return at(choices, worths.indexOf(Math.max(...worths)));
  };
}
