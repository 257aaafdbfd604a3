// What is drawn over the scenery: people and things, and the route.
import { whereIs } from '../../../bots/road/feelers';
import { freshRoad } from '../../../bots/road/outset';
import type { Route } from '../../../bots/road/route';
import { at } from '../../../rules/common/lists';
import { TILE, type Level, type Placed } from '../../../rules/road/level';
import { CELL, SUB, TICKS_A_SECOND } from '../../../rules/road/space';
import { hazardAt, type Hazard } from '../../../rules/road/things/hazard-paths';
import type { Platform } from '../../../rules/road/things/platform';
import { hasTrack } from '../../../rules/road/things/tracks';
import type { Point } from '../../../tiled/box';
import { PICTURED } from '../templates';
import type { Atlases } from './atlases';
import type { Canvas } from './canvas';
import { INK } from './inks';
import type { Lettering } from './lettering';
import { drawBridge, drawDeck, drawGate, drawLinks, drawTrack } from './works';

const PIECES: Readonly<Record<string, number>> = {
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
    if (hasTrack(placed)) drawTrack(canvas, placed);
    if (placed.kind === 'Platform') return drawDeck(canvas, placed as Platform, atlases);
    if (placed.kind === 'Gate') return drawGate(canvas, placed, level, atlases);
    if (placed.kind === 'Bridge') return drawBridge(canvas, placed, atlases);
    if (placed.kind === 'Rail') return;
    const template = PICTURED[templateOf(placed)];
    if (!template) return drawRectangle(canvas, placed, lettering);
    const { image, cut } = atlases.frameOf(ownArt(placed, level) ?? template.art);
    const { x, y } = inPixels(
      placed.kind === 'Hazard' ? hazardAt(placed as Placed & Hazard, 0) : whereIs(actor, placed),
    );
    const { width, height } = cut;
    const to = { x: x - width / 2, y: y - (template.floats ? height / 2 : height), width, height };
    canvas.paste(image, cut, { to, flipX: template.turned ? !placed.flipped : placed.flipped });
  });
  drawLinks(canvas, level, lettering);
}

/** One template stands for the buildings of every region, and one for every species. */
function ownArt({ kind, properties: { species } }: Placed, { morning }: Level): string | undefined {
  if (kind === 'Bakery' || kind === 'Tavern') return `${morning.region}:building/${kind.toLowerCase()}`;
  if (kind === 'Door') return `works:door/${morning.region}/0`;
  return typeof species === 'string' && species !== 'any' ? `smalls:${species}/small/idle/0` : undefined;
}

/** The last variant that has its looks, or else its class's own. */
function templateOf({ kind, properties }: Placed): string {
  if (kind === 'Coin') return Number(properties.value) >= 5 ? 'BigCoin' : kind;
  const fits = ([name, value]: [string, unknown]): boolean => typeof value === 'number' || properties[name] === value;
  const variant = Object.entries(PICTURED).findLast(
    ([, template]) => template.class === kind && Object.entries(template.properties ?? {}).every(fits),
  );
  return variant?.[0] ?? kind;
}

function drawRectangle(canvas: Canvas, placed: Placed, lettering: Lettering): void {
  const colour = PIECES[placed.kind];
  const box = { x: placed.x, y: placed.y, width: placed.width || TILE, height: placed.height || TILE };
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
