import { expect, test } from 'vitest';
import { markTrail, strideAt } from '../../src/rules/morning/trail';
import { groundOf } from '../../src/rules/road/road';
import { SUB } from '../../src/rules/road/space';
import { RoadCamera } from '../../src/scenes/road/camera';
import { ghostPose } from '../../src/scenes/road/ghost-pose';
import { pixels } from '../../src/views/glide';
import { knightsFeet, tiltAt } from '../../src/views/road/footing';
import { hill } from '../rules/road/hill';
import { inputOf, roadFrom } from '../rules/road/road-from';

const VIEW = { width: 400, height: 240 };
const rows = (count, row) => `${row} `.repeat(count);
const ROCK = '#'.repeat(20);
const SHAFT = `${rows(30, `${ROCK}%...%${ROCK}`)} ${ROCK}%..K%${ROCK} ${rows(8, `${ROCK}#####${ROCK}`)}`;
const sightOf = (road) => ({ road: road.state, ground: groundOf(road.state, road.level) });

/** Plays each step's buttons for its ticks, and gives what `look` saw after each tick. */
function play(road, steps, look) {
  return steps.flatMap(([buttons, ticks]) =>
    Array.from({ length: ticks }, (_, tick) => look(road.step(inputOf(buttons, tick === 0)))),
  );
}

function filmed(road, steps) {
  const camera = new RoadCamera();
  return play(road, steps, () => {
    const feet = pixels(knightsFeet(sightOf(road)));
    const view = camera.follow(feet, road.body, sightOf(road).ground, VIEW, 1000 / 60, false);
    return { left: view.x, ahead: view.x + VIEW.width - feet.x, above: feet.y - view.y };
  });
}

function ghostPoses(road, steps) {
  const trail = [];
  const { ground } = sightOf(road);
  play(road, steps, () => markTrail(trail, road.state.tick, Math.round(road.x), Math.round(road.y)));
  const poses = [];
  for (let tick = 4; strideAt(trail, tick); tick++)
    poses.push(ghostPose(trail, tick, strideAt(trail, tick), ground).pose);
  return [...new Set(poses)];
}

test('on a slope his middle is drawn on the ground, and his pose leans with it', () => {
  const road = roadFrom(hill('....'));
  road.until('right', () => road.x > 60);
  const { ground } = sightOf(road.wait(9));
  const feet = knightsFeet(sightOf(road));
  expect(feet.y - road.body.y).toBe(5 * SUB);
  expect([tiltAt(ground, feet, 1), tiltAt(ground, feet, -1)]).toEqual(['steepDown', 'steepUp']);
});

test('up a shaft the view does not sway, and shows more than 6 tiles above his feet', () => {
  const film = filmed(roadFrom(SHAFT), [['right', 9], ...Array(9).fill(['jump', 15])]).slice(30);
  expect(new Set(film.map(({ left }) => left)).size).toBe(1);
  expect(Math.min(...film.map(({ above }) => above))).toBeGreaterThan(6 * 16);
});

test('down a long slide the view shows 5 tiles below him and 16 ahead', () => {
  const slope = Array.from({ length: 30 }, (_, down) => `${'#'.repeat(20 + down)}\\`.padEnd(80, '.'));
  const road = roadFrom(`${`${'.'.repeat(18)}K`.padEnd(80, '.')} ${slope.join(' ')} ${rows(9, '#'.repeat(80))}`);
  const { above, ahead } = filmed(road, [['right down', 100]]).at(-1);
  expect(road.body.sliding).toBe(true);
  expect([VIEW.height - above > 5 * 16, ahead > 16 * 16]).toEqual([true, true]);
});

test('the ghost runs down a slope, and shows each move that its trail made', () => {
  expect(ghostPoses(roadFrom(hill('.'.repeat(9))), [['right', 70]])).toEqual(['run']);
  expect(ghostPoses(roadFrom(hill('.'.repeat(9))), [['right down', 60]])).toContain('slide/steepDown');
  expect(ghostPoses(roadFrom(SHAFT), [['right jump', 60]])).toContain('cling');
  const overThorns = (buttons) =>
    ghostPoses(roadFrom('K^^^........'), [
      ['right jump', 9],
      [buttons, 60],
    ]);
  expect(overThorns('down attack')).toContain('thrust');
  expect(overThorns('right held')).not.toContain('thrust');
});
