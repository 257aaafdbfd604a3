import { answering, type Bot, careful, catcher, masher, playBattle } from '../../../bots/monstrinhomon';
import { CAMPAIGN } from '../../../content/campaign';
import { MONSTRINHOMON as content } from '../../../content/monstrinhomon';
import { type Campaign, newCampaign } from '../../../rules/campaign/campaign';
import { teamLevelOf } from '../../../rules/campaign/journey';
import { at, lookUp } from '../../../rules/common/lists';
import { nextSeed } from '../../../rules/common/random';
import {
  adopt,
  type ClassId,
  type Encounter,
  newMonster,
  newPlayer,
  type Player,
  raiseTeam,
  restTeam,
  stepManage,
} from '../../../rules/monstrinhomon';
import type { Level } from '../../../rules/road/level';
import { meetingsOn } from './meetings';
import { Tally } from './tally';

const GIFT_MORNING = 3;
const THIRD_FIGHTER_MORNING = 7;
export const BOSS_BAG = { pocaoGrande: 1, petisco: 2 };
const ANSWERED_PERCENT = 70;

const TRIALS = [
  'wild',
  'trainer',
  'boss',
  'bossAnswered',
  'bossMashed',
  'capture',
  'legend',
  'legendRareOrb',
  'legendFought',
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
  campaign: Campaign;
  /** Fights every battle. */
  knight: Player;
  /** Fights only the bosses, with the starter and the trader's gift. */
  skipper: Player;
  /** Is lent two of the knight's fighters before each boss. */
  onBoss?: (player: Player, boss: Encounter) => void;
}

function fight(
  { campaign }: Run,
  player: Player,
  encounter: Encounter,
  bot: Bot,
  bag: Player['bag'],
  tally: Tally,
): void {
  restTeam(player);
  player.bag = { ...bag };
  tally.add(playBattle([player], encounter, nextSeed(campaign.random), content, bot, { patterns: true }));
}

/** A stand-in for a battle that the knight only might have fought. */
function double(player: Player, fighters?: number): Player {
  const { seen, caught } = player.album;
  const team = player.team.slice(0, fighters).map((monster) => ({ ...monster }));
  return { ...player, team, box: [], album: { seen: [...seen], caught: [...caught] } };
}

function isLegend({ foes }: Encounter): boolean {
  return lookUp(content.species, at(foes, 0).species).rarity === 'lendario';
}

function tryCatching(run: Run, cell: Cell, wild: Encounter): void {
  fight(run, double(run.knight), wild, catcher, { orbe: 1 }, isLegend(wild) ? cell.legend : cell.capture);
  if (isLegend(wild)) fight(run, double(run.knight), wild, catcher, { orbeRaro: 1 }, cell.legendRareOrb);
}

function meetBoss(run: Run, cell: Cell, boss: Encounter): void {
  const { knight, skipper } = run;
  cell.bossLevels += at(knight.team, 0).level;
  run.onBoss?.(double(knight, 2), boss);
  fight(run, double(knight, 2), boss, masher, BOSS_BAG, cell.bossMashed);
  fight(run, skipper, boss, answering(ANSWERED_PERCENT, run.campaign.random), BOSS_BAG, cell.bossAnswered);
  fight(run, knight, boss, careful, BOSS_BAG, cell.boss);
}

function playMorning(run: Run, cell: Cell, level: Level, number: number): void {
  const { campaign, knight, skipper } = run;
  const meetings = meetingsOn(level, campaign);
  const teamLevel = teamLevelOf({ level, content: CAMPAIGN });
  raiseTeam(skipper, teamLevel, content);
  if (number === GIFT_MORNING)
    for (const player of [knight, skipper]) stepManage(player, { type: 'takeGift' }, content);
  if (number === THIRD_FIGHTER_MORNING)
    adopt(knight, newMonster(content.classes[knight.class].starter, teamLevel, content));

  for (const meeting of meetings) {
    if (meeting.kind === 'wild') tryCatching(run, cell, meeting);
    if (meeting.kind === 'boss') meetBoss(run, cell, meeting);
    else fight(run, knight, meeting, careful, {}, isLegend(meeting) ? cell.legendFought : cell[meeting.kind]);
  }
}

/** Plays a class through these mornings, once for each seed, and gives a cell for each region on the way. */
export function playCampaigns(
  classId: ClassId,
  campaigns: number,
  mornings: readonly Level[],
  onBoss?: Run['onBoss'],
): Cell[] {
  const cells: Record<string, Cell> = {};
  for (const { region } of mornings.map(({ morning }) => morning)) {
    const tallies = Object.fromEntries(TRIALS.map((trial) => [trial, new Tally()])) as Record<Trial, Tally>;
    cells[region] = { classId, region, bossLevels: 0, ...tallies };
  }
  for (let seed = 0; seed < campaigns; seed++) {
    const campaign = newCampaign(classId, seed, CAMPAIGN);
    const run = { campaign, knight: campaign.player, skipper: newPlayer(classId, content), onBoss };
    mornings.forEach((level, index) => playMorning(run, lookUp(cells, level.morning.region), level, index + 1));
  }
  return Object.values(cells);
}
