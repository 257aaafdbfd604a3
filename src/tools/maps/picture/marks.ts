// What is drawn over the scenery: people and things, and the route.
import { whereIs } from '../../../bots/road/feelers';
import { freshRoad } from '../../../bots/road/outset';
import type { Route } from '../../../bots/road/route';
import { at } from '../../../rules/common/lists';
import { TILE, type Level, type Placed } from '../../../rules/road/level';
import { CELL, SUB, TICKS_A_SECOND } from '../../../rules/road/space';
import { platformAfter, platformWidth, type Platform } from '../../../rules/road/things/platform';
import type { Point } from '../../../tiled/box';
import { PICTURED } from '../templates';
import type { Atlases } from './atlases';
import type { Canvas } from './canvas';
import type { Lettering } from './lettering';

export const INK = { dark: 0x181425, route: 0xff2fd0, error: 0xff3b30, warning: 0xffb020, zone: 0xffffff };
const PIECES: Readonly<Record<string, number>> = {
  Platform: 0xffe762,
  Spring: 0x63e04d,
  Crumble: 0xf77622,
  Crate: 0xc28569,
  Updraft: 0x9ff4ff,
};
const CLOCK_TICKS = 5 * TICKS_A_SECOND;

export function inPixels({ x, y }: Point): Point {
  return { x: x / SUB, y: y / SUB };
}

export function drawObjects(canvas: Canvas, level: Level, atlases: Atlases, lettering: Lettering): void {
  freshRoad(level).actors.forEach((actor, place) => {
    const placed = at(level.placed, place);
    const template = PICTURED[templateOf(placed)];
    if (!template) return drawRectangle(canvas, placed, lettering);
    const { image, cut } = atlases.frameOf(ownArt(placed, level) ?? template.art);
    const { x, y } = inPixels(whereIs(actor, placed));
    const { width, height } = cut;
    const to = { x: x - width / 2, y: y - (template.floats ? height / 2 : height), width, height };
    canvas.paste(image, cut, { to, flipX: template.turned ? !placed.flipped : placed.flipped });
  });
}

/** One template stands for the buildings of every region, and one for every species. */
function ownArt({ kind, properties: { species } }: Placed, { morning }: Level): string | undefined {
  if (kind === 'Bakery' || kind === 'Tavern') return `${morning.region}:building/${kind.toLowerCase()}`;
  return typeof species === 'string' && species !== 'any' ? `smalls:${species}/small/idle/0` : undefined;
}

function templateOf({ kind, properties }: Placed): string {
  if (kind === 'Coin' && Number(properties.value) >= 5) return 'BigCoin';
  return kind === 'Chest' && properties.locked ? 'LockedChest' : kind;
}

function drawRectangle(canvas: Canvas, placed: Placed, lettering: Lettering): void {
  const colour = PIECES[placed.kind];
  let box = { x: placed.x, y: placed.y, width: placed.width || TILE, height: placed.height || TILE };
  if (placed.kind === 'Platform') {
    const platform = placed as Platform;
    box = { ...inPixels(platformAfter(platform, 0)), width: platformWidth(platform), height: TILE / 2 };
    for (let tick = 0; tick < platform.properties.periodTicks; tick += 4) {
      const { x, y } = inPixels(platformAfter(platform, tick));
      canvas.disc({ x: x + box.width / 2, y }, 2, INK.dark);
      canvas.disc({ x: x + box.width / 2, y }, 1, colour ?? INK.zone);
    }
  }
  if (colour) canvas.fill(box, colour, placed.kind === 'Updraft' ? 0.35 : 0.85);
  canvas.outline(box, colour ? INK.dark : INK.zone);
  if (!colour) lettering.write(canvas, `${placed.kind} #${placed.id}`, { x: box.x + 3, y: box.y + 2 });
}

/** The path of his waist, with the time every five seconds and a ring wherever he lost coins. */
export function drawRoute(canvas: Canvas, { trail, events }: Route, lettering: Lettering): void {
  const waists = trail.map(({ x, y }) => inPixels({ x, y: y - CELL / 2 }));
  for (const [thickness, colour] of [
    [4, INK.dark],
    [2, INK.route],
  ] as const) {
    waists.slice(1).forEach((to, tick) => canvas.line(at(waists, tick), to, thickness, colour));
  }
  for (let tick = CLOCK_TICKS; tick < waists.length; tick += CLOCK_TICKS) {
    const { x, y } = at(waists, tick);
    canvas.disc({ x, y }, 3, INK.zone);
    lettering.write(canvas, `${tick / TICKS_A_SECOND} s`, { x: x - 8, y: y + 10 });
  }
  for (const { index, event } of events) {
    if (!('coins' in event) || !['coinsStolen', 'goodBought', 'drinkBought'].includes(event.type)) continue;
    const { x, y } = at(waists, index);
    canvas.disc({ x, y }, 8, INK.warning, 6);
    lettering.write(canvas, `-${event.coins}`, { x: x - 6, y: y - 24 }, INK.warning);
  }
}
