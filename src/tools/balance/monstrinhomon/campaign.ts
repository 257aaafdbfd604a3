import { basicOnly, type Bot, careful, catcher, playBattle } from '../../../bots/monstrinhomon';
import { MONSTRINHOMON as content } from '../../../content/monstrinhomon';
import { at, lookUp } from '../../../rules/common/lists';
import { nextSeed, pick, type Random, roll, seeded } from '../../../rules/common/random';
import {
  adopt,
  type ClassId,
  drawEncounter,
  type Encounter,
  newMonster,
  newPlayer,
  type Player,
  raiseTeam,
  restTeam,
  stepManage,
} from '../../../rules/monstrinhomon';
import { Tally } from './tally';

const GIFT_MORNING = 3;
const THIRD_FIGHTER_MORNING = 7;
const MORNING_BATTLES = ['wild', 'wild', 'trainer'] as const;
const BOSS_BAG = { pocaoGrande: 2 };

const TRIALS = [
  'wild',
  'trainer',
  'boss',
  'bossSkipping',
  'bossBasic',
  'bossCareless',
  'capture',
  'legend',
  'legendRareOrb',
] as const;
type Trial = (typeof TRIALS)[number];

/** How one class fared in one region. */
export interface Cell extends Record<Trial, Tally> {
  classId: ClassId;
  region: string;
  /** The starter's levels on meeting the boss, added up. */
  bossLevels: number;
}

interface Run {
  random: Random;
  /** Fights every battle. */
  knight: Player;
  /** Fights only the bosses, with the starter and the trader's gift. */
  skipper: Player;
  morning: number;
}

function fight(
  { random }: Run,
  player: Player,
  encounter: Encounter,
  bot: Bot,
  bag: Player['bag'],
  tally: Tally,
): void {
  restTeam(player);
  player.bag = { ...bag };
  tally.add(playBattle([player], encounter, nextSeed(random), content, bot));
}

/** A stand-in for a battle that the knight only might have fought. */
function double(player: Player, fighters?: number): Player {
  const { seen, caught } = player.album;
  const team = player.team.slice(0, fighters).map((monster) => ({ ...monster }));
  return { ...player, team, box: [], album: { seen: [...seen], caught: [...caught] } };
}

/** Foes climb through the region's range, an equal part of it each morning. */
function meet(random: Random, kind: Encounter['kind'], region: string, day: number): Encounter {
  const { foeLevels, leastLevels } = lookUp(content.regions, region);
  const climb = (foeLevels.max - foeLevels.min) / leastLevels.length;
  const level = foeLevels.min + roll(random, Math.round(climb * day), Math.round(climb * (day + 1)));
  return drawEncounter(random, { kind, region, level }, content);
}

function playMorning(run: Run, cell: Cell, day: number, leastLevel: number): void {
  const { random, knight, skipper } = run;
  const { region } = cell;
  run.morning++;
  for (const player of [knight, skipper]) {
    raiseTeam(player, leastLevel, content);
    if (run.morning === GIFT_MORNING) stepManage(player, { type: 'takeGift' }, content);
  }
  if (run.morning === THIRD_FIGHTER_MORNING)
    adopt(knight, newMonster(content.classes[knight.class].starter, leastLevel, content));

  fight(run, double(knight), meet(random, 'wild', region, day), catcher, { orbe: 1 }, cell.capture);
  for (const kind of MORNING_BATTLES) fight(run, knight, meet(random, kind, region, day), careful, {}, cell[kind]);
}

function meetLegend(run: Run, cell: Cell): void {
  const { region } = cell;
  const legends = Object.entries(content.species).filter(
    ([, { role, rarity, regions }]) => role === 'secret' && rarity === 'lendario' && regions.includes(region),
  );
  if (legends.length === 0) return;
  const [species] = pick(run.random, legends);
  const legend: Encounter = {
    kind: 'wild',
    region,
    foes: [{ species, level: lookUp(content.regions, region).foeLevels.max }],
  };
  fight(run, double(run.knight), legend, catcher, { orbe: 1 }, cell.legend);
  fight(run, double(run.knight), legend, catcher, { orbeRaro: 1 }, cell.legendRareOrb);
}

function meetBoss(run: Run, cell: Cell): void {
  const { knight, skipper } = run;
  const boss = drawEncounter(run.random, { kind: 'boss', region: cell.region }, content);
  cell.bossLevels += at(knight.team, 0).level;
  fight(run, double(knight), boss, basicOnly, BOSS_BAG, cell.bossBasic);
  fight(run, double(knight, 2), boss, basicOnly, {}, cell.bossCareless);
  fight(run, skipper, boss, careful, BOSS_BAG, cell.bossSkipping);
  fight(run, knight, boss, careful, BOSS_BAG, cell.boss);
}

/** Plays a class through the twelve mornings, once for each seed, and gives a cell for each region. */
export function playCampaigns(classId: ClassId, campaigns: number): Cell[] {
  const cells = Object.keys(content.regions).map((region): Cell => {
    const tallies = Object.fromEntries(TRIALS.map((trial) => [trial, new Tally()])) as Record<Trial, Tally>;
    return { classId, region, bossLevels: 0, ...tallies };
  });
  for (let seed = 0; seed < campaigns; seed++) {
    const run = {
      random: seeded(seed),
      knight: newPlayer(classId, content),
      skipper: newPlayer(classId, content),
      morning: 0,
    };
    for (const cell of cells) {
      for (const [day, leastLevel] of lookUp(content.regions, cell.region).leastLevels.entries())
        playMorning(run, cell, day, leastLevel);
      meetLegend(run, cell);
      meetBoss(run, cell);
    }
  }
  return cells;
}

export function turnsIn(cell: Cell): number {
  return TRIALS.reduce((turns, trial) => turns + cell[trial].turns, 0);
}
