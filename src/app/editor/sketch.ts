import type Phaser from 'phaser';
import { at, clamp } from '../../rules/common/lists';
import type { Actor, PlacedOf } from '../../rules/road/classes';
import type { Ground } from '../../rules/road/ground';
import { knightArea } from '../../rules/road/knight/knight';
import { TILE, type Placed } from '../../rules/road/level';
import { linksOf } from '../../rules/road/links';
import { airspaceOf } from '../../rules/road/people/broom-witch';
import { witchView } from '../../rules/road/people/witch';
import type { Road } from '../../rules/road/road';
import { SUB, type Area, type Point } from '../../rules/road/space';
import { hazardArea, type Hazard } from '../../rules/road/things/hazard-paths';
import { anchorOf, hasTrack, trackOf, trackSpan } from '../../rules/road/things/tracks';
import { overlap, type Box } from '../../tiled/box';
import { box } from '../../ui/box';
import { COLOURS } from '../../ui/colours';
import { Label } from '../../ui/label';
import { drawCell } from './cell-marks';
import { jumpArc, patrolEnds } from './guides';

/** Above the map's cover, and below the widgets. */
const DEPTH = 900;
const MARGIN = 16 * TILE;
const MOST_LABELS = 120;
const DOT_PIXELS = 5;

/** Draws what the rules see over what the player sees. Lines are made of rectangles, to keep to whole pixels. */
export class Sketch {
  private readonly pen: Phaser.GameObjects.Graphics;
  private readonly labels: Label[] = [];
  private readonly links: ReturnType<typeof linksOf>;
  private labelsUsed = 0;
  private arcs: { points: Point[]; colour: number }[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly road: Road,
    private readonly ground: Ground,
  ) {
    this.pen = scene.add.graphics().setDepth(DEPTH);
    this.links = linksOf(ground.level.placed);
  }

  clear(): void {
    this.pen.clear();
    for (const label of this.labels) label.setVisible(false);
    this.labelsUsed = 0;
  }

  draw(pointed: Point | undefined): void {
    const { scrollX, scrollY, width, height } = this.scene.cameras.main;
    const seen = { x: scrollX, y: scrollY, width, height };
    this.clear();
    this.drawTerrain(seen);
    this.ground.level.placed.forEach((placed, place) => {
      const { left, right } = hasTrack(placed) ? trackSpan(placed) : { left: placed.x, right: placed.x + placed.width };
      if (right > seen.x - MARGIN && left < seen.x + width + MARGIN)
        this.drawObject(placed, at(this.road.actors, place));
    });
    this.drawLinks(seen);
    this.drawJumps();
    this.outline(inPixels(knightArea(this.road.knight)), COLOURS.white);
    if (pointed) this.outline(box(pointed.x * TILE, pointed.y * TILE, TILE + 1, TILE + 1), COLOURS.gold);
  }

  private drawTerrain({ x, y, width, height }: Box): void {
    const [firstColumn, firstRow] = [Math.floor(x / TILE), Math.floor(y / TILE)];
    this.pen.fillStyle(COLOURS.ink, 0.16);
    for (let left = firstColumn * TILE; left < x + width; left += TILE) this.pen.fillRect(left, y, 1, height);
    for (let top = firstRow * TILE; top < y + height; top += TILE) this.pen.fillRect(x, top, width, 1);
    for (let row = firstRow; row * TILE < y + height; row++) {
      for (let column = firstColumn; column * TILE < x + width; column++) drawCell(this.pen, this.ground, column, row);
    }
  }

  private drawObject(placed: Placed, actor: Actor): void {
    const { x, y, width, height } = placed;
    this.outline(box(x, y, Math.max(2, width), Math.max(2, height)), COLOURS.rose, 0.7);
    this.label(placed.kind === 'Coin' ? `#${placed.id}` : `${placed.kind} #${placed.id}`, placed);

    const { patrolTiles, chaseTiles } = placed.properties;
    const tiles = patrolTiles ?? chaseTiles;
    if (typeof tiles === 'number' && tiles > 0) this.drawPatrol(patrolEnds(placed, tiles, this.ground));
    if (actor.kind === 'BroomWitch') this.outline(inPixels(airspaceOf(placed as PlacedOf<'BroomWitch'>)), COLOURS.plum);
    if (actor.kind === 'Witch') {
      const sees = inPixels(witchView(actor, (placed as PlacedOf<'Witch'>).properties.range, this.ground));
      this.pen.fillStyle(COLOURS.plum, 0.3).fillRect(sees.x, sees.y, sees.width, sees.height);
      this.outline(sees, COLOURS.plum);
    }
    if (!hasTrack(placed)) return;
    const dots = trackOf(placed, DOT_PIXELS).links.map(({ x, y }) => ({ x: x * SUB, y: y * SUB }));
    this.drawDots(dots, COLOURS.amber);
    const hurts = actor.kind === 'Hazard' && hazardArea(placed as Hazard, this.ground);
    if (hurts) this.outline(inPixels(hurts), COLOURS.red);
  }

  private drawPatrol([left, right]: [Point, Point]): void {
    const { x, y, width } = inPixels({ left: left.x, right: right.x, top: left.y, bottom: left.y });
    for (const [colour, drop] of [
      [COLOURS.ink, 1],
      [COLOURS.amber, 0],
    ] as const) {
      this.pen.fillStyle(colour).fillRect(x, y + 5 + drop, width, 2);
      this.pen.fillRect(x, y + 2 + drop, 2, 8).fillRect(x + width - 1, y + 2 + drop, 2, 8);
    }
  }

  /** From a switch to its target, and from a door to the next. Only what is in view is drawn. */
  private drawLinks(seen: Box): void {
    for (const { from, to } of this.links) {
      const [start, end] = [anchorOf(from), anchorOf(to)];
      const count = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y) / DOT_PIXELS);
      const dots = Array.from({ length: count }, (_, dot) => ({
        x: (start.x + ((end.x - start.x) * dot) / count) * SUB,
        y: (start.y + ((end.y - start.y) * dot) / count) * SUB,
      })).filter(({ x, y }) => overlap(box(x / SUB, y / SUB, 1, 1), seen));
      this.drawDots(dots, from.kind === 'Door' ? COLOURS.lime : COLOURS.blue);
    }
  }

  /** While he is in the air they stay where he took off, to be compared with the jump that he makes. */
  private drawJumps(): void {
    const { knight } = this.road;
    if (knight.body.grounded || knight.body.climbing) {
      this.arcs = ([-1, 1] as const).flatMap((way) => [
        { points: jumpArc(knight, this.ground, way, false), colour: COLOURS.white },
        { points: jumpArc(knight, this.ground, way, true), colour: COLOURS.gold },
      ]);
    }
    for (const { points, colour } of this.arcs) {
      this.drawDots(
        points.filter((_, tick) => tick % 2 === 0 || tick === points.length - 1),
        colour,
      );
    }
  }

  private drawDots(points: readonly Point[], colour: number): void {
    for (const point of points) {
      const [x, y] = [Math.round(point.x / SUB) - 1, Math.round(point.y / SUB) - 2];
      this.pen
        .fillStyle(COLOURS.ink)
        .fillRect(x, y + 1, 2, 2)
        .fillStyle(colour)
        .fillRect(x, y, 2, 2);
    }
  }

  private outline({ x, y, width, height }: Box, colour: number, alpha = 1): void {
    this.pen
      .fillStyle(colour, alpha)
      .fillRect(x, y, width, 1)
      .fillRect(x, y + height - 1, width, 1);
    this.pen.fillRect(x, y, 1, height).fillRect(x + width - 1, y, 1, height);
  }

  /** Over an object that is in view, and itself wholly in view. */
  private label(words: string, object: Box): void {
    const { scrollX, scrollY, width: across, height: down } = this.scene.cameras.main;
    if (this.labelsUsed === MOST_LABELS || !overlap(object, box(scrollX, scrollY, across, down))) return;
    const [middle, top] = [object.x + object.width / 2, object.y - 11];
    const label = (this.labels[this.labelsUsed++] ??= new Label(this.scene, box(0, 0, 200, 12), '', {
      size: 'small',
      outlined: true,
    }));
    const { width, height } = label.setWords(words);
    label
      .setPosition(
        clamp(Math.round(middle - width / 2), scrollX, scrollX + across - width),
        clamp(top, scrollY, scrollY + down - height),
      )
      .setDepth(DEPTH)
      .setVisible(true);
  }
}

function inPixels({ left, top, right, bottom }: Area): Box {
  const round = (subPixels: number): number => Math.round(subPixels / SUB);
  return box(round(left), round(top), round(right - left), round(bottom - top));
}
