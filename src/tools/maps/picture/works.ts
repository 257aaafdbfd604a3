// Gates, what moves on a track, and the links between things, which a template's picture alone would not show.
import { TILE, type Level, type Placed } from '../../../rules/road/level';
import { linksOf } from '../../../rules/road/links';
import { SUB, TICKS_A_SECOND } from '../../../rules/road/space';
import { bridgeCells } from '../../../rules/road/things/bridge';
import { cellArea } from '../../../rules/road/things/cells';
import { hazardAt, type Hazard } from '../../../rules/road/things/hazard-paths';
import { platformAfter, platformWidth, type Platform } from '../../../rules/road/things/platform';
import type { PlacedSwitch } from '../../../rules/road/things/switch';
import { anchorOf, hookOf, trackOf } from '../../../rules/road/things/tracks';
import type { Atlases } from './atlases';
import type { Canvas } from './canvas';
import { INK } from './inks';
import type { Lettering } from './lettering';

const OPEN_OPACITY = 0.35;
const DOT_PIXELS = 7;
/** A deck's picture has so many rows above the line that he stands on, and is at most so many tiles wide. */
const DECK = { headroom: 8, widestTiles: 4 };

export function drawGate(canvas: Canvas, gate: Placed, { morning }: Level, atlases: Atlases): void {
  const { left, top, right, bottom } = cellArea(gate);
  const lie = top > 0 && right - left > bottom - top ? 'flat' : 'upright';
  const { image, cut } = atlases.frameOf(`works:gate/${morning.region}/${lie}/bars`);
  const opacity = gate.properties.open ? OPEN_OPACITY : 1;
  for (let y = top / SUB; y < bottom / SUB; y += TILE)
    for (let x = left / SUB; x < right / SUB; x += TILE) canvas.paste(image, cut, { to: { ...cut, x, y }, opacity });
}

/** Faint, like an open gate, since it is not there at first. */
export function drawBridge(canvas: Canvas, bridge: Placed, atlases: Atlases): void {
  const { image, cut } = atlases.frameOf('things:bridge/plank');
  for (const { column, row } of bridgeCells(bridge))
    canvas.paste(image, cut, { to: { ...cut, x: column * TILE, y: row * TILE }, opacity: 2 * OPEN_OPACITY });
}

export function drawTrack(canvas: Canvas, mover: Platform | Hazard): void {
  for (const link of trackOf(mover, DOT_PIXELS).links) {
    canvas.disc(link, 2, INK.dark);
    canvas.disc(link, 1, mover.kind === 'Hazard' ? INK.warning : INK.track);
  }
  const hook = mover.kind === 'Hazard' && hookOf(mover as Hazard);
  if (!hook) return;
  const { x, y } = hazardAt(mover as Hazard, 0);
  canvas.line(hook, { x: x / SUB, y: y / SUB }, 2, INK.dark);
  canvas.disc(hook, 3, INK.dark);
}

export function drawDeck(canvas: Canvas, platform: Platform, atlases: Atlases): void {
  const { x, y } = platformAfter(platform, 0);
  const tiles = Math.max(1, Math.round(platformWidth(platform) / TILE));
  for (let first = 0; first < tiles; first += DECK.widestTiles) {
    const span = Math.min(DECK.widestTiles, tiles - first);
    const { image, cut } = atlases.frameOf(`hazards:platform/${platform.properties.look}${span}`);
    const left = x / SUB + (first + span / 2) * TILE - cut.width / 2;
    canvas.paste(image, cut, { to: { ...cut, x: left, y: y / SUB - DECK.headroom } });
  }
}

/** What a switch asks and how long it holds, if it says. */
function termsOf({ properties: { by, coins, holdTicks } }: PlacedSwitch): string[] {
  const price = { pay: [`pay ${coins}`], weigh: [`has ${coins}`] }[by as string] ?? [];
  return holdTicks > 0 ? [...price, `${Number((holdTicks / TICKS_A_SECOND).toFixed(1))} s`] : price;
}

/** A thread from each switch or door to what it leads to. Both ends are named, since it may run off the strip. */
export function drawLinks(canvas: Canvas, level: Level, lettering: Lettering): void {
  const links = linksOf(level.placed);
  const inkOf = ({ kind }: Placed): number => (kind === 'Door' ? INK.door : INK.link);
  for (const { from, to } of links) {
    canvas.line(anchorOf(from), anchorOf(to), 1, inkOf(from));
    canvas.disc(anchorOf(to), 4, INK.dark);
    canvas.disc(anchorOf(to), 3, inkOf(from));
  }
  for (const { from, to } of links) {
    const terms = from.kind === 'Switch' ? termsOf(from as PlacedSwitch) : [];
    const [x, y] = [anchorOf(from).x - 16, from.y + from.height];
    [`to #${to.id}`, ...terms].forEach((line, row) =>
      lettering.write(canvas, line, { x, y: y + row * 11 }, inkOf(from)),
    );
    lettering.write(canvas, `#${to.id}`, { x: anchorOf(to).x + 5, y: anchorOf(to).y - 14 }, inkOf(from));
  }
}
