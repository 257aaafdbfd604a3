import { describe, expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import { awaitingMedals, minutesLeft, pointsOf, stepNow, suggest } from '../../../src/rules/table';
import { onProgramme } from '../../support/programme';
import { Circle, HELPED } from './circle';

const at = (time: string, date = '2026-03-03') => ({ date, time });
const begun = () => onProgramme({ at: at('14:50') }).circle;

test('the schedule follows what is done, and the suggestion follows the schedule', () => {
  const circle = begun();
  circle.group.config.schedule = ['hello', 'story', 'trainer', 'trade', 'wild', 'goodbye'];
  expect([stepNow(circle.group), suggest(circle.group, TABLE).kind]).toEqual(['hello', 'trainer']);
  circle.must({ type: 'told' });
  expect(stepNow(circle.group)).toBe('trainer');
  for (const [kind, then] of [
    ['wild', 'trainer'],
    ['trainer', 'trade'],
    ['wild', 'goodbye'],
  ] as const) {
    circle.start(kind);
    circle.playUntil();
    circle.must({ type: 'leaveBattle' });
    expect(stepNow(circle.group)).toBe(then);
  }
  expect(circle.step({ type: 'turnStep', to: 7 }).reason).toBe('notNow');
});

test('the timer counts from the start, and not on a later day', () => {
  const { group } = begun();
  const left = [at('14:50'), at('15:05'), at('16:00'), at('14:00'), at('15:00', '2026-03-04')].map((now) =>
    minutesLeft(group, now),
  );
  expect(left).toEqual([45, 30, 0, 45, undefined]);
});

test('the suggestion fits the time left, and keeps room for the stop’s foe', () => {
  const { group } = begun();
  const suggested = (minutes: number) => Object.values(suggest(group, TABLE, minutes)).join();
  expect([45, 20, 18, 13, 8, 5].map(suggested)).toEqual([
    'wild,plenty',
    'wild,plenty',
    'boss,last',
    'boss,last',
    'wild,last',
    'wild,up',
  ]);
});

test('a sitting keeps its times, and those of a child who comes late or leaves', () => {
  const circle = begun();
  circle.must({ type: 'attend', child: circle.id(0), here: false, now: at('14:51') });
  circle.must({ type: 'attend', child: circle.id(0), here: true, now: at('15:00') });
  circle.mark(1, HELPED);
  circle.must({ type: 'attend', child: circle.id(1), here: false, now: at('15:10') });
  circle.must({ type: 'end', now: at('15:35') });
  expect([
    circle.sitting.beganAt,
    circle.attendance(0).cameAt,
    circle.attendance(1).leftAt,
    circle.sitting.endedAt,
  ]).toEqual(['14:50', '15:00', '15:10', '15:35']);
  circle.undo();
  circle.must({ type: 'end', now: at('09:00', '2026-03-04') });
  expect(circle.sitting.endedAt).toBeUndefined();
});

test('the closing questions take a friend who came, the therapist or nobody, but not oneself', () => {
  const circle = begun();
  const answer = (helper: string) => circle.step({ type: 'answer', child: circle.id(0), feeling: 'hard', helper }).ok;
  expect([circle.id(0), 'c99', 'nobody', 'therapist', circle.id(1)].map(answer)).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
  expect(circle.attendance(0)).toMatchObject({ feeling: 'hard', helper: circle.id(1) });
});

describe('marking', () => {
  const types = (events) => events.map(({ type }) => type);

  test('“not yet” is on record, and earns and costs nothing', () => {
    const circle = new Circle();
    circle.mark(0, HELPED);
    const child = structuredClone(circle.child(0));
    expect(types(circle.must({ type: 'mark', child: child.id, objective: HELPED, how: 'notYet' }))).toEqual(['marked']);
    expect([circle.sitting.marks.length, pointsOf(circle.sitting, child.id), circle.child(0)]).toEqual([2, 3, child]);
  });

  test('several children are one step, and all or none', () => {
    const circle = new Circle();
    expect(circle.step({ type: 'markSeveral', children: [circle.id(0), 'c99'], objective: HELPED }).reason).toBe(
      'notHere',
    );
    circle.must({ type: 'markSeveral', children: [0, 2, 2].map((place) => circle.id(place)), objective: HELPED });
    expect([circle.sitting.marks.length, circle.undo(), circle.sitting.marks.length]).toEqual([2, 'mark', 0]);
  });

  test.each([{ type: 'award' }, { type: 'end' }, { type: 'mark', child: 'c7', objective: 'o1' }])(
    'a quiet mark’s medal waits, and is paid once by %o',
    (action) => {
      const circle = new Circle();
      const quietly = () => types(circle.must({ type: 'mark', child: circle.id(0), objective: HELPED, quiet: true }));
      expect([quietly(), quietly(), circle.child(0).afterlifeCurrency]).toEqual([['marked'], ['marked'], 0]);
      expect(awaitingMedals(circle.sitting, TABLE)).toHaveLength(1);
      expect(circle.must(action).at(-1)).toMatchObject({ type: 'medalWon', medal: 'bronze', coins: 1 });
      expect([circle.child(0).afterlifeCurrency, awaitingMedals(circle.sitting, TABLE)]).toEqual([1, []]);
    },
  );
});
