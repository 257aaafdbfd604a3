import { ROAD } from '../../src/content/road';
import { expect, TABLET, test, type Player } from './player';
import { enter } from './road/proving-ground';

const roadOf = async (player: Player) => (await player.state()).campaign!.road!;

/** Chromium holds a finger's move back until its own next frame, and the test's frames would overtake it. */
async function slide({ hands, page }: Pick<Player, 'hands' | 'page'>, finger: string, to: { x: number; y: number }) {
  await hands.touch(finger, to);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** Arrow keys, a pad's stick, or the one thumb that is on the cross. */
async function steer({ hands, page }: Player, x: number, y: number) {
  if (hands.device === 'pad') {
    const far = Math.hypot(x, y) || 1;
    return page.evaluate((axes) => void (window.padAxes = axes), [x / far, y / far, 0, 0]);
  }
  if (hands.device === 'keys') {
    for (const [key, isDown] of Object.entries({ left: x < 0, right: x > 0, down: y > 0 }))
      await hands.set(key, isDown);
    return;
  }
  if (x === 0 && y === 0) return hands.lift('left thumb');
  const [right, down] = [await hands.touchButton('right'), await hands.touchButton('down')];
  await slide({ hands, page }, 'left thumb', {
    x: down.x + x * (right.x - down.x),
    y: right.y + y * (down.y - right.y),
  });
}

const untilKnight = (player: Player, test: string) =>
  player.until(`() => { const { body } = window.beggars.state.campaign.road.knight; return ${test}; }`);

for (const device of ['keys', 'pad', 'touch'] as const) {
  test.describe(`by ${device}`, () => {
    test.use({ device, ...(device === 'touch' && { ...TABLET, deviceScaleFactor: 1 }) });

    test('a down-thrust on the diagonal crosses thorns', async ({ player }) => {
      const { hands } = player;
      await enter(player, { rows: [`#######${'^'.repeat(10)}${'#'.repeat(23)}`], things: [['Start', 5]] });
      await steer(player, 1, 0);
      await hands.set('jump', true);
      await player.frames(12);
      // One thumb rolls from Jump to Attack, and the other is a little late.
      if (device === 'touch') await slide(player, 'jump', await hands.touchButton('attack'));
      else await hands.set('attack', true);
      await player.frames(3);
      await steer(player, 1, 1);
      await untilKnight(player, 'body.grounded');
      expect(await player.page.evaluate(() => [window.beggars.knight.x > 16 * 16, window.beggars.purse])).toEqual([
        true,
        40,
      ]);
    });

    test('ivy kicks climb a shaft', async ({ player }) => {
      const rows = [...Array(9).fill(`####%   %${'#'.repeat(31)}`), '#'.repeat(40)];
      await enter(player, { rows, things: [['Start', 7]] });
      const from = (await roadOf(player)).knight.body.y;
      await steer(player, 1, 0);
      let highest = from;
      for (let taps = 0; taps < 8; taps++) {
        await player.press('jump');
        await player.frames(12);
        highest = Math.min(highest, (await roadOf(player)).knight.body.y);
      }
      expect((from - highest) / 240 / 16).toBeGreaterThan(9);
    });

    test('a shield slide keeps its speed into a jump', async ({ player }) => {
      const rows = [...[0, 1, 2, 3].map((down) => `${'#'.repeat(6 + down)}\\`), '#'.repeat(40)];
      await enter(player, { rows, things: [['Start', 4, 4]] });
      await steer(player, 1, 1);
      await player.until(() => window.beggars.knight.x > 9 * 16);
      await steer(player, 0, 1);
      await player.hands.set('jump', true);
      await player.frames(20);
      const { body } = (await roadOf(player)).knight;
      expect([body.sliding, body.grounded, body.vx > 1.7 * ROAD.feel.topSpeed]).toEqual([true, false, true]);
    });
  });
}
