// Where one child's moves, the report and the children's side meet.
import { expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { mayReplace } from '../../src/game/table/arrivals';
import {
  archiveChild,
  bringBack,
  closeSitting,
  courseOf,
  eraseChild,
  excerptOf,
  mentionsIn,
  moveChild,
} from '../../src/rules/table';
import { Circle } from '../rules/table/circle';
import { merged } from '../support/practice';
import { pastOf } from '../support/table';
import { twoDevices } from '../support/two-devices';

const [JOAO, ANA] = ['c7', 'c8'];
const otherGroup = () =>
  pastOf(
    0,
    [
      ['Davi', 'bardo'],
      ['Eva', 'mago'],
    ],
    'g2',
  ).dossier;

test('a moved child’s texts are searched for the children of the group that he left', () => {
  const [old, { group }] = [pastOf(1).dossier, otherGroup()];
  moveChild(old, group, JOAO, TABLE);
  const texts = ['João brigou com Ana Lu.', 'João riu.'];
  const found = mentionsIn(texts, group, group.players[2], [old.group, group]);
  expect(found.map(({ children }) => children.map(({ name }) => name))).toEqual([['Ana Lu']]);
});

test.each(['archived', 'moved'])(
  'the sittings held while a child was %s are no absences, and a later one is',
  (way) => {
    const { circle, dossier } = pastOf(2);
    const other = otherGroup();
    const meet = (date: string, children: string[]) => {
      circle.must({ type: 'begin', date, children });
      circle.must({ type: 'end' });
      dossier.sittings.push(closeSitting(circle.group)!);
    };
    expect((way === 'moved' ? moveChild(dossier, other.group, JOAO, TABLE) : archiveChild(circle.group, JOAO)).ok).toBe(
      true,
    );
    for (const date of ['2026-04-07', '2026-04-14']) meet(date, [ANA]);
    const back =
      way === 'moved'
        ? moveChild(other, circle.group, other.group.players[2].id, TABLE)
        : bringBack(circle.group, JOAO);
    expect(back.ok).toBe(true);
    meet('2026-04-21', [ANA]);
    meet('2026-04-28', [JOAO]);
    expect(
      courseOf(dossier, circle.child(0), TABLE).map(({ date, visit }) => `${date.slice(5)} ${Boolean(visit)}`),
    ).toEqual(['03-03 true', '03-10 true', '04-21 false', '04-28 true']);
  },
);

test('of two children’s exports in one group, the one whose name it has takes that name when deleted', () => {
  const { dossier } = pastOf(2);
  const both = merged(excerptOf(dossier, JOAO), excerptOf(dossier, ANA)).result;
  expect(mayReplace({ file: both, device: both })).toBe(true);
  for (const { id, name } of both.group.players) {
    const copy = structuredClone(both);
    eraseChild(copy, id, TABLE);
    expect(copy.group.name).toBe(name === both.group.name ? '?' : both.group.name);
  }
});

test('playing by pictures outlasts a merge that keeps the other device’s game', async () => {
  const { here, file } = await twoDevices();
  here.group.players[1].pictures = true;
  const { team, pictures } = merged(here, file).result.group.players[1];
  expect([team, pictures]).toEqual([file.group.players[1].team, true]);
});

test('a newcomer does not open every battle until she has caught up', () => {
  const circle = new Circle();
  circle.group.config.round = true;
  for (const place of [0, 1, 2]) circle.child(place).opened = 30;
  const openers = Array.from({ length: 4 }, () => {
    circle.start('boss');
    const { seat } = circle.battle.phase;
    circle.must({ type: 'leaveBattle' });
    return seat;
  });
  expect(openers).toEqual([3, 3, 0, 1]);
});
