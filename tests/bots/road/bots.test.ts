import { expect, test } from 'vitest';
import { LateHands, LATEST_TICKS } from '../../../src/bots/road/late-hands';
import { NO_INPUT } from '../../../src/rules/road/knight/body';
import { BAKERY, OBSTACLES, START } from '../../../src/tools/bench/obstacles';
import { playBots } from '../../../src/tools/maps/check-bots';
import { check } from './checked';

const botsOn = async (...given: Parameters<typeof check>) => playBots((await check(...given)).checked!);

test('the runner jumps walls and gaps, and pays every beggar', async () => {
  const [runner] = await botsOn(['.K....#...................B.....P. ##############~~~#################']);
  expect(runner).toMatchObject({ bot: 'runner', end: 'arrived', mishaps: 1, purse: 26, stars: 4 });
});

test('the runner never climbs', async () => {
  const [runner] = await botsOn([`${'....H#.... '.repeat(5)} .K..H#..P. ##########`]);
  expect(runner).toMatchObject({ end: 'stuck', column: 4, stars: 0 });
});

test('on lily pads the runner loses the morning, and the sloppy bot arrives, differently for each seed', async () => {
  const { checked } = await check([START, OBSTACLES.lilyPads, BAKERY]);
  const [runner, ...sloppy] = playBots(checked!);
  expect(runner).toMatchObject({ end: 'lost', purse: 0, stars: 0 });
  expect(sloppy.map(({ end }) => end)).toEqual(['arrived', 'arrived', 'arrived']);
  expect(new Set(sloppy.map(({ seconds }) => seconds)).size).toBeGreaterThan(1);
});

test('late hands make each press once, from on time to a tenth of a second late', () => {
  const hands = new LateHands(1);
  const made = Array.from({ length: 2000 }, (_, tick) => hands.press({ ...NO_INPUT, jump: tick % 20 === 0 }));
  const delays = made.flatMap(({ jump }, tick) => (jump ? tick % 20 : []));
  expect([delays.length, Math.min(...delays), Math.max(...delays)]).toEqual([100, 0, LATEST_TICKS]);
});
