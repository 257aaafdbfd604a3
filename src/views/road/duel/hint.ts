// For a player who does not find the way to hit: a ghost of the knight shows it, over and over, without a word.
import type Phaser from 'phaser';
import { input } from '../../../platform/input/input';
import type { Arena } from '../../../rules/road/duels/arena';
import type { Duel, Prop } from '../../../rules/road/duels/duel';
import { hasRisen } from '../../../rules/road/duels/fornalhao';
import { landingOf, propsOf } from '../../../rules/road/duels/props';
import { SUB, TICKS_A_SECOND, type Point } from '../../../rules/road/space';
import { addIcon, addSprite, show } from '../../../ui/art';
import { addPrompt } from '../../../ui/prompt';
import { DEPTH } from '../depth';
import type { Sight } from '../sight';

/** In pixels: an x of the level, a height above the floor, and how far the way there arches. */
type Stop = [x: number, height: number, arch?: number];

interface Lesson {
  stops: Stop[];
  /** He swings this way at the last stop. */
  swings?: number;
}

/** Before the first hit, and after it. */
const PATIENCE_TICKS = { first: 6 * TICKS_A_SECOND, later: 24 * TICKS_A_SECOND };
const LEG_MS = 520;
const GHOSTLY = 0x8cf0ff;
const DOTS = 16;

function lessonOf(duel: Duel, arena: Arena): Lesson | undefined {
  const boss = duel.x / SUB;
  const nearest = (props: Prop[]): number | undefined =>
    props.map(({ x }) => x / SUB).toSorted((a, b) => Math.abs(a - boss) - Math.abs(b - boss))[0];
  const spot = nearest(propsOf(duel, 'haystack', 'vent', 'dough')) ?? boss;
  const way = Math.sign(boss - spot) || -duel.facing;
  const [loaf] = propsOf(duel, 'loaf', 'hoppingLoaf');
  const [dough] = propsOf(duel, 'dough');
  const start: Stop = [spot - way * 38, 0];
  if (duel.move === 'dazed') return { stops: [start, [spot, 16, 24], [boss, 66, 62]] };
  if (duel.move === 'paw') return { stops: [start, [spot, 16, 24], [spot, 16, 88]] };
  if (duel.move === 'taste') return { stops: [start, [spot, 0], [spot, 92]], swings: way };
  if (duel.move === 'stuffed')
    return {
      stops: [
        [boss - way * 116, 0],
        [boss - way * 56, 0],
      ],
      swings: way,
    };
  if (dough && !hasRisen(dough, duel)) return { stops: [start, [spot, 16, 30], [spot, 16, 44], [spot, 16, 44]] };
  if (!loaf) return undefined;
  const landing = Math.min(arena.right, Math.max(arena.left, landingOf(loaf))) / SUB;
  return { stops: [[landing - way * 18, 0]], swings: way };
}

export class DuelHint {
  private readonly ghost: Phaser.GameObjects.Sprite;
  private readonly dots: Phaser.GameObjects.Sprite[];
  private prompt: { button: Phaser.GameObjects.Container; device: string } | undefined;
  private shownMs = 0;

  constructor(
    private readonly sight: Sight,
    private readonly duel: Duel,
    private readonly arena: Arena,
  ) {
    const { scene } = sight;
    this.ghost = addSprite(scene, 0, 0, 'people:knight/run')
      .setAlpha(0.85)
      .setTint(GHOSTLY)
      .setDepth(DEPTH.knight - 1);
    this.dots = Array.from({ length: DOTS }, () => addIcon(scene, 0, 0, 'duel:dot').setDepth(DEPTH.knight - 2));
  }

  private get isWanted(): boolean {
    const { stage, hits, losses, ticksSinceHit } = this.duel;
    const patience = hits > 0 ? PATIENCE_TICKS.later : losses > 0 ? 0 : PATIENCE_TICKS.first;
    return stage === 'fight' && ticksSinceHit >= patience;
  }

  draw(elapsedMs: number): void {
    const lesson = this.isWanted ? lessonOf(this.duel, this.arena) : undefined;
    this.shownMs = lesson ? this.shownMs + elapsedMs : 0;
    this.ghost.setVisible(lesson !== undefined);
    for (const dot of this.dots) dot.setVisible(lesson !== undefined && lesson.stops.length > 1);
    this.prompt?.button.setVisible(false);
    if (!lesson) return;

    const legs = lesson.stops.length - 1;
    this.dots.forEach((dot, index) => {
      const { x, y } = this.placeAt(lesson, ((index + 0.5) / DOTS) * legs);
      dot.setPosition(x, y - 10);
    });
    const along = (this.shownMs / LEG_MS) % (legs + (lesson.swings ? 1 : 0.3));
    const [here, next] = [this.placeAt(lesson, along), this.placeAt(lesson, along + 0.05)];
    const isAloft = here.y < this.arena.floor / SUB;
    const isSwinging = along >= legs && lesson.swings !== undefined;
    const move = isSwinging ? 'attack' : !isAloft ? 'run' : next.y < here.y ? 'jump' : 'fall';
    const way = lesson.swings ?? this.placeAt(lesson, legs).x - this.placeAt(lesson, 0).x;
    const swingsAgain = isSwinging && !this.ghost.anims.isPlaying && along - legs < 0.1;
    show(this.ghost, `people:knight/${move}`, swingsAgain)
      .setPosition(here.x, here.y)
      .setFlipX(way < 0);
    if (lesson.swings) this.showButton(this.placeAt(lesson, legs));
  }

  destroy(): void {
    for (const part of [this.ghost, ...this.dots, this.prompt?.button]) part?.destroy();
  }

  /** `along` counts the stops that have been passed. */
  private placeAt({ stops }: Lesson, along: number): Point {
    const leg = Math.min(stops.length - 1, Math.floor(along));
    const [fromX = 0, fromHeight = 0] = stops[leg] ?? [];
    const [x = fromX, height = fromHeight, arch = 0] = stops[leg + 1] ?? [];
    const share = along - leg;
    const up = fromHeight + (height - fromHeight) * share + 4 * arch * share * (1 - share);
    return { x: Math.round(fromX + (x - fromX) * share), y: Math.round(this.arena.floor / SUB - up) };
  }

  private showButton({ x, y }: Point): void {
    if (this.prompt?.device !== input.device) {
      this.prompt?.button.destroy();
      const button = addPrompt(this.sight.scene, 0, 0, 'attack').setDepth(DEPTH.effects);
      this.prompt = { button, device: input.device };
    }
    this.prompt.button.setVisible(true).setPosition(x, y - 36);
  }
}
