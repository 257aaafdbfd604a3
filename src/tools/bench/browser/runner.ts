import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import type Phaser from 'phaser';
import { freshRoad } from '../../../bots/road/outset';
import { replay } from '../../../bots/road/replay';
import { ROAD } from '../../../content/road';
import type { RoadInput } from '../../../rules/road/knight/body';
import type { Level } from '../../../rules/road/level';
import { readRoute } from '../../maps/stored-route';
import { Visitor, type Parts } from './visitor';

export type Scroll = [x: number, y: number];

interface Running {
  parts: Parts;
  /** The inputs still to be played. With none, the road holds still. */
  inputs: RoadInput[];
}

/** A level's stored route, as far as the boss or the bakery. */
export async function routeOnTheRoad(level: Level): Promise<RoadInput[]> {
  const route = await readRoute(level);
  const { events } = replay(freshRoad(level), route, { level, content: ROAD });
  return route.slice(0, events.find(({ event }) => ['battleWanted', 'bakeryEntered'].includes(event.type))?.index);
}

/** Runs in the page. The scene still reads the hands, but each tick gets the route's input in their place. */
function takeTheHands(): void {
  const running = Object.assign(window, { inputs: [] }) as unknown as Running;
  const { game } = running.parts;
  const dispatch = game.dispatch.bind(game) as (action: { type: string; input?: RoadInput }) => unknown;
  const alongTheRoute: typeof dispatch = (action) => {
    if (action.type !== 'tick') return dispatch(action);
    const input = running.inputs.shift();
    return input ? dispatch({ type: 'tick', input }) : { ok: true, events: [] };
  };
  Object.assign(game, { dispatch: alongTheRoute });
}

/**
 * Runs in either page: one frame for each step, between two marks. It gives the camera's scroll after each frame.
 * The painting is another process's work, and slow without a graphics card, so a marked frame is painted on one pixel.
 */
export async function playFrames({ mark, steps }: { mark?: string; steps: (Scroll | null)[] }): Promise<Scroll[]> {
  const { shown, parts } = window as { shown?: Phaser.Game; parts?: Parts };
  const phaser = (shown ?? parts?.phaser) as Phaser.Game;
  const { gl } = phaser.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const camera = (shown ? phaser.scene.getScenes()[0] : phaser.scene.getScene('road'))?.cameras.main;
  const { port1, port2 } = new MessageChannel();
  /** How far the page may run ahead of the painting. */
  const FRAMES_AHEAD = 8;
  const pixel = new Uint8Array(4);
  const scrolls: Scroll[] = [];
  let nowMs = Date.now();
  Date.now = () => Math.round(nowMs);
  phaser.loop.sleep();
  if (mark) {
    gl.viewport(0, 0, 1, 1);
    gl.viewport = () => undefined;
    phaser.canvas.style.visibility = 'hidden';
  }
  for (const scroll of steps) {
    await new Promise((resolve) => port2.postMessage((port1.onmessage = resolve) && null));
    nowMs += 1000 / 60;
    // A frame's time counts from the page's start, as in play: the sine of a date is slow to work out.
    const timeMs = nowMs - performance.timeOrigin;
    if (mark) performance.mark(`${mark}:from`);
    if (scroll) camera?.setScroll(...scroll);
    if (mark || scrolls.length === steps.length - 1) phaser.step(timeMs, 1000 / 60);
    else phaser.headlessStep(timeMs, 1000 / 60);
    if (mark) performance.mark(`${mark}:to`);
    if (mark && scrolls.length % FRAMES_AHEAD === 0) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    scrolls.push([camera?.scrollX ?? 0, camera?.scrollY ?? 0]);
  }
  return scrolls;
}

/** Has the knight run a route in a page of the game, one tick a frame, with the sound on. */
export class Runner {
  private readonly played: RoadInput[] = [];

  private constructor(
    private readonly page: Page,
    private readonly level: Level,
  ) {}

  static async setOut(page: Page, level: Level): Promise<Runner> {
    await page.keyboard.press('Shift');
    await page.evaluate(takeTheHands);
    await new Visitor(page).setOut(level.name);
    // The route was proved with no talent, and with this luck.
    await page.evaluate((random) => {
      const { road } = (window as unknown as Running).parts.game.campaign;
      Object.assign(road ?? {}, { random });
      Object.assign(road?.knight ?? {}, { talent: null });
    }, freshRoad(level).random);
    await page.waitForFunction("Howler._howls.every((howl) => howl.state() === 'loaded')", null, { polling: 20 });
    return new Runner(page, level);
  }

  /** With a `mark` every frame is drawn and marked, and without it only the last is drawn. */
  async run(inputs: RoadInput[], mark?: string): Promise<Scroll[]> {
    this.played.push(...inputs);
    await this.page.evaluate((next) => (window as unknown as Running).inputs.push(...next), inputs);
    return this.page.evaluate(playFrames, { mark, steps: inputs.map(() => null) });
  }

  /** A knight who had got stuck would make the frames look cheap. */
  async checkArrival(): Promise<void> {
    const { level } = this;
    const { body } = replay(freshRoad(level), this.played, { level, content: ROAD }).road.knight;
    if (!isDeepStrictEqual(await this.page.evaluate('window.parts.game.campaign.road.knight.body'), body))
      throw new Error(`The knight has left the route of ${level.name}`);
  }
}
