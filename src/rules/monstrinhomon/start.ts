import { at, lookUp, sum } from '../common/lists';
import { seeded } from '../common/random';
import type { Battle, Foe, Pattern } from './battle';
import type { MonstrinhomonContent } from './content';
import { type Encounter, MAX_SEATS } from './encounter';
import type { BattleEvent } from './events';
import type { Fight } from './fight';
import { MAX_LEVEL, percentOf } from './formulas';
import { baseStat, type Monster, newMonster, poderOf } from './monster';
import { canFight, fightersOf, type Player, standingFighters } from './player';
import { playOn, sendIn, sendInFoes } from './rounds';

export type StartRefusal =
  | 'playerCount'
  | 'foeCount'
  | 'unknownRegion'
  | 'unknownSpecies'
  | 'badLevel'
  /** The rule book's warning: no monstrinho of the player's class in the team. */
  | 'noClassMonster'
  | 'allFainted';

/** A way to fight, in place of a foe's own. */
export type Style = Pick<Pattern, 'steps' | 'powerPercent'>;

export interface BattleOptions extends Partial<Pick<Battle, 'enteredRolls' | 'xpBase' | 'wornPercent' | 'lastRound'>> {
  /** Foes show their next move: each as it usually does, or all in this way. Without it they play by the book alone. */
  patterns?: boolean | Style;
  gentle?: boolean;
  together?: boolean;
  /** Turns go round the table, from this seat. */
  firstSeat?: number;
  /** This seat begins out of the battle, until a friend helps it up. */
  fallenSeat?: number;
}

export function startRefusal(
  players: Player[],
  encounter: Encounter,
  content: MonstrinhomonContent,
): StartRefusal | null {
  const { kind, foes, region } = encounter;
  if (players.length < 1 || players.length > (kind === 'wild' ? 1 : MAX_SEATS)) return 'playerCount';
  if (new Set(players).size < players.length) return 'playerCount';
  if (foes.length < 1 || foes.length > (kind === 'trainer' ? MAX_SEATS : 1)) return 'foeCount';
  if (!Object.hasOwn(content.regions, region)) return 'unknownRegion';
  if (!foes.every(({ species }) => Object.hasOwn(content.species, species))) return 'unknownSpecies';
  if (!foes.every(({ level }) => Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL)) return 'badLevel';
  if (players.some((player) => fightersOf(player).length === 0)) return 'noClassMonster';
  return players.every(canFight) ? null : 'allFainted';
}

/** The book's HP outruns its POWER, so foes have their own: a battle stays short at any level. */
function toughen(
  monster: Monster,
  { kind, region }: Encounter,
  players: number,
  isPatterned: boolean,
  content: MonstrinhomonContent,
): void {
  const { wild, trainer, boss, patterns, statPercent } = content.tuning;
  const { level } = monster;
  if (kind === 'boss') {
    const alone = boss.hp + Math.floor(level / boss.levelsPerHp);
    const percent = level < boss.beginner.belowLevel ? boss.beginner.hpPercent : 100;
    const { hpPercentPerAlly } = isPatterned ? patterns : boss;
    const whole = Math.floor((alone * (100 + hpPercentPerAlly * (players - 1)) * percent) / (100 * 100));
    monster.hpMax = isPatterned ? percentOf(whole, lookUp(content.regions, region).boss.patterned.hpPercent) : whole;
    monster.atk = boss.atk + Math.floor(level / boss.levelsPerAtk);
    monster.def = boss.def + Math.floor(level / boss.levelsPerDef);
  } else {
    const scaledHp = baseStat(monster.monsterId, 'hp', content) * wild.levelsPerHp + level;
    const percents = statPercent[monster.rarity] * (kind === 'wild' ? 100 : trainer.hpPercent);
    monster.hpMax = Math.floor((scaledHp * percents) / (wild.levelsPerHp * 100 * 100));
    monster.atk += Math.floor(level / wild.levelsPerAtk);
  }
  monster.hp = monster.hpMax;
  monster.poder = poderOf(monster.atk);
}

/** A larger team meets a harder boss or rival, or it would win by numbers alone. A fighter more is still always a gain. */
function matchedTo(players: Player[], powerPercent: number, content: MonstrinhomonContent): number {
  const counted = players.map((player) =>
    Math.min(standingFighters(player).length, content.tuning.patterns.mostFighters),
  );
  return Math.floor((powerPercent * (sum(counted) + players.length)) / (3 * players.length));
}

function newPattern(
  players: Player[],
  { kind, region }: Encounter,
  species: string,
  patterns: true | Style,
  content: MonstrinhomonContent,
): Pattern {
  const own = kind === 'trainer' ? content.tuning.patterns.trainer : lookUp(content.species, species).pattern;
  const usualPercent = kind === 'boss' ? lookUp(content.regions, region).boss.patterned.powerPercent : 100;
  const { steps, powerPercent } = patterns === true ? { steps: own, powerPercent: usualPercent } : patterns;
  return {
    steps: [...steps],
    taken: 0,
    shown: 'attack',
    answered: false,
    provoker: null,
    powerPercent: kind === 'boss' || patterns !== true ? matchedTo(players, powerPercent, content) : powerPercent,
  };
}

/** What a foe begins with, after a duel that has worn it down. */
export function wornHp({ hpMax }: Monster, wornPercent = 0): number {
  return hpMax - Math.floor((hpMax * wornPercent) / 100);
}

/** Throws, changing nothing, where `startRefusal` has a reason. Later steps take the same players in the same order. */
export function startBattle(
  players: Player[],
  encounter: Encounter,
  seed: number,
  content: MonstrinhomonContent,
  options: BattleOptions = {},
): { battle: Battle; events: BattleEvent[] } {
  const { enteredRolls = 'none', xpBase = content.tuning.xpBase.campaign, wornPercent, patterns, gentle } = options;
  const { together, firstSeat, fallenSeat, lastRound } = options;
  const refusal = startRefusal(players, encounter, content);
  if (refusal) throw new RangeError(`This battle cannot start: ${refusal}`);

  const { kind, region } = encounter;
  const foes = encounter.foes.map(({ species, level }, index): Foe => {
    const monster = newMonster(species, level, content);
    monster.id = `foe-${index}`;
    toughen(monster, encounter, players.length, Boolean(patterns), content);
    monster.hp = wornHp(monster, wornPercent);
    const foe: Foe = {
      monster,
      state: 'waiting',
      lastTarget: null,
      hasHealed: false,
      hasCountered: false,
      turnsTaken: 0,
      windUp: null,
    };
    if (patterns) foe.pattern = newPattern(players, encounter, species, patterns, content);
    return foe;
  });
  const battle: Battle = {
    kind,
    region,
    xpBase,
    ...(wornPercent && { wornPercent }),
    ...(gentle && { gentle }),
    ...(together && { together: { joinedIn: 0 } }),
    ...(firstSeat !== undefined && { opener: (firstSeat + players.length - 1) % players.length }),
    ...(lastRound && { lastRound }),
    enteredRolls,
    random: seeded(seed),
    seats: players.map((_, seat) => ({
      monster: '',
      state: seat === fallenSeat ? 'out' : 'fighting',
      guardUsed: false,
      rerollUsed: false,
      foundCoins: 0,
      foundItems: 0,
    })),
    foes,
    // As if the foes had just finished round 0.
    round: 0,
    side: 'foes',
    queue: [],
    phase: { type: 'choose', seat: 0 },
    result: null,
  };

  const fight: Fight = { battle, players, content, events: [] };
  sendInFoes(fight);
  for (const [seat, player] of players.entries()) {
    for (const monster of player.team) {
      monster.ene = monster.eneMax;
      monster.activeEffects = [];
    }
    sendIn(fight, seat, at(standingFighters(player), 0));
  }
  playOn(fight, null);
  return { battle, events: fight.events };
}
