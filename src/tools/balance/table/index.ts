// Ten weeks at the Table, for groups of two, four and six.
import { TABLE } from '../../../content/table';
import { at, mean, sum } from '../../../rules/common/lists';
import { pick, seeded } from '../../../rules/common/random';
import { CLASS_IDS } from '../../../rules/monstrinhomon';
import { type Config, journeyOf, newGroup, type Setback, SETBACKS, stepTable } from '../../../rules/table';
import type { Target } from '../target';
import { type Fought, type Played, SimulatedSitting } from './sitting';

const WEEKS = 10;
const SIZES = [2, 4, 6];
const PROGRAMME = { together: true, round: true, journey: true };

interface Course {
  children: string[];
  weeks: Played[];
  /** The weeks that brought a new stop, met its foe for the first time, and ended with its prize. */
  newWeeks: number;
}

function playCourse(size: number, seed: number, config: Partial<Config>, hasSetbacks: boolean): Course {
  const random = seeded(seed * 10 + size);
  const group = newGroup({ id: 'g', name: 'g', seed: seed * 10 + size, wordsOf: String }, TABLE);
  Object.assign(group.config, config);
  const children = Array.from({ length: size }, (_, place) => `c${place}`);
  for (const newId of children)
    stepTable(
      group,
      { type: 'saveChild', newId, name: newId, portrait: 'bob', classId: pick(random, CLASS_IDS) },
      TABLE,
    );
  const course: Course = { children, weeks: [], newWeeks: 0 };
  for (let week = 0; week < WEEKS; week++) {
    const setback: Setback | null = hasSetbacks ? at(SETBACKS, (seed + week) % SETBACKS.length) : null;
    const { foe } = at(TABLE.stops, week);
    const wasMet = course.weeks.some(({ foes }) => foes.includes(foe));
    const played = new SimulatedSitting(group, random, setback).play();
    const { stop, stage } = journeyOf(group);
    course.weeks.push(played);
    if (stop === week && stage === 'done' && !wasMet && played.foes.includes(foe)) course.newWeeks++;
  }
  return course;
}

function percent<Item>(items: readonly Item[], counts: (item: Item) => boolean): number {
  return Math.round((1000 * items.filter(counts).length) / items.length) / 10;
}

/** How many times its even share of the rounds the most frequent opener has had. */
function openerLead({ children, weeks }: Course): number {
  const openers = weeks.flatMap((week) => week.openers);
  return (
    (Math.max(...children.map((child) => openers.filter((id) => id === child).length)) * children.length) /
    openers.length
  );
}

function targetsFor(size: number, groups: number, config: Partial<Config>): Target[] {
  const courses = (hasSetbacks: boolean): Course[] =>
    Array.from({ length: groups }, (_, seed) => playCourse(size, seed, config, hasSetbacks));
  const [plain, hard] = [courses(false), courses(true)];
  const weeks = plain.flatMap((course) => course.weeks);
  const hardWeeks = hard.flatMap((course) => course.weeks);
  const met = (setback: Fought['setback']): Fought[] =>
    hardWeeks.flatMap(({ battles }) => battles).filter((battle) => battle.setback === setback);
  const isWon = ({ result }: Fought): boolean => result === 'won' || result === 'caught';
  const waits = [...weeks, ...hardWeeks].map(({ longestWait }) => longestWait);
  const rows: [string, number, number | null, number | null][] = [
    ['a sitting’s longest wait, on average, in seconds', Math.round(mean(waits)), null, 119],
    ['the longest wait of all, in seconds', Math.max(...waits), null, 119],
    [
      'rounds of the most frequent opener, % of an even share',
      Math.round(100 * Math.max(...plain.map(openerLead))),
      null,
      115,
    ],
    [
      'fewest chances to help of any child in any sitting',
      Math.min(...weeks.flatMap(({ chances }) => chances)),
      3,
      null,
    ],
    [
      'catches that nobody can fight with, %',
      percent(
        weeks.flatMap(({ catches }) => catches),
        (fits) => !fits,
      ),
      null,
      19.9,
    ],
    [
      'weeks with a new place, story, foe and prize, %',
      Math.round((100 * sum(plain.map(({ newWeeks }) => newWeeks))) / weeks.length),
      100,
      null,
    ],
    ['sittings that run five minutes over, %', percent(weeks, ({ minutes }) => minutes > 50), null, 5],
    [
      'battles lost with no setback chosen, %',
      percent(
        weeks.flatMap(({ battles }) => battles),
        ({ result }) => result === 'lost',
      ),
      null,
      2,
    ],
    ['chosen wilds that get away, %', percent(met('getaway'), ({ result }) => result === 'gotAway'), 70, null],
    ['chosen bosses that are too strong, %', percent(met('giant'), ({ result }) => result === 'lost'), 95, null],
    ['rescues that end in a win, %', percent(met('rescue'), isWon), 90, null],
    ['second tries that end in a win or a catch, %', percent(met('retry'), isWon), 90, null],
  ];
  return rows.map(([name, value, min, max]) => ({ name: `groups of ${size}: ${name}`, value, min, max }));
}

export function tableTargets(groups = 40, config: Partial<Config> = PROGRAMME): Target[] {
  return SIZES.flatMap((size) => targetsFor(size, groups, config));
}
