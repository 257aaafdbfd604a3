import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import type Phaser from 'phaser';
import { isEnemy } from '../../../bots/road/treasure';
import { sum } from '../../../rules/common/lists';
import type { Level, Placed } from '../../../rules/road/level';
import { withSite } from '../browser/site';
import { fullestLevel } from '../fullest';
import { median, ratioOf } from '../statistics';

const FRAMES = 120;
const TURNS = 9;
const STARTS = 7;
const LEAST_ALIKE = 0.95;
const HALF_VIEW = { across: 240, down: 135 };

/** The object with the most in view round it. Someone who acts counts for five coins. */
function busiestSpot({ placed }: Level): Placed {
  const bustleAt = ({ x, y }: Placed): number =>
    sum(
      placed
        .filter((other) => Math.abs(other.x - x) < HALF_VIEW.across && Math.abs(other.y - y) < HALF_VIEW.down)
        .map((other) => (isEnemy(other) ? 5 : 1)),
    );
  return placed.reduce((busiest, other) => (bustleAt(other) > bustleAt(busiest) ? other : busiest));
}

/** The median of the main thread's time for a frame. The painting, which is another thread's, is waited out between frames. */
async function frameMs(page: Page): Promise<number> {
  const times = await page.evaluate(async (frames) => {
    const { shown, parts } = window as { shown?: Phaser.Game; parts?: { phaser: Phaser.Game } };
    const phaser = (shown ?? parts?.phaser) as Phaser.Game;
    const { gl } = phaser.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    phaser.loop.sleep();
    const taken: number[] = [];
    while (taken.length < frames) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      phaser.step((phaser.loop.time += 1000 / 60), 1000 / 60);
      taken.push(performance.now() - start);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    return taken;
  }, FRAMES);
  return median(times);
}

/** A baseline that showed another picture would prove nothing. Animations, mirroring and tints may differ. */
async function checkAlike(game: Page, baseline: Page): Promise<void> {
  const [own, plain] = [decode(await game.screenshot()).data, decode(await baseline.screenshot()).data];
  const share = sum(Array.from(own, (value, index) => (value === plain[index] ? 1 : 0))) / own.length;
  if (share < LEAST_ALIKE) throw new Error(`Only ${Math.round(share * 100)}% of the baseline's picture is the game's`);
}

/** The median frame at the busiest spot of the fullest morning, over the baseline's. The two take turns. */
export async function frameRatio(): Promise<number> {
  const level = await fullestLevel();
  return withSite(async ({ visit, baselineOf }) => {
    const game = await visit(`?level=${level.name}&from=${busiestSpot(level).id}`);
    // Standing in a crowd would lose the morning, and then nothing moves.
    await game.evaluate('window.parts.game.campaign.road.knight.purse = 9999');
    await frameMs(game);
    const baseline = await visit(await baselineOf(game));
    await checkAlike(game, baseline);
    const times: [number[], number[]] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      times[1].push(await frameMs(baseline));
      times[0].push(await frameMs(game));
    }
    const [own, plain] = times.map(median) as [number, number];
    console.error(`  ${own.toFixed(2)} ms a frame; the baseline takes ${plain.toFixed(2)}`);
    return ratioOf(own, plain);
  });
}

/** The time from a first visit to the title, over the time to the baseline's first frame of the same picture. */
export function startRatio(): Promise<number> {
  return withSite(async ({ visit, baselineOf }) => {
    const title = await visit('');
    const baseline = await baselineOf(title);
    await title.close();
    const startMs = async (address: string): Promise<number> => {
      const page = await visit(address);
      return page.evaluate<number>('window.shownAtMs').finally(() => page.close());
    };
    const times: [number[], number[]] = [[], []];
    for (let start = 0; start < STARTS; start++) {
      times[0].push(await startMs(''));
      times[1].push(await startMs(baseline));
    }
    const [own, plain] = times.map(median) as [number, number];
    console.error(`  ${Math.round(own)} ms to the title; the baseline takes ${Math.round(plain)}`);
    return ratioOf(own, plain);
  });
}
