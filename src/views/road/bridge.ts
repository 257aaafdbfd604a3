import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { looks } from '../../platform/screen';
import type { RoadEvent } from '../../rules/road/events';
import { isLedge } from '../../rules/road/ground';
import { TILE } from '../../rules/road/level';
import { feetOf, TICKS_A_SECOND } from '../../rules/road/space';
import { ARROW_TICKS, bridgeCells } from '../../rules/road/things/bridge';
import { show } from '../../ui/art';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, playAt, type Frame } from './sight';
import { ActorView } from './view';
import { Cue } from './works/glance';

const WONDERING_PIXELS = 8 * TILE;
const PLANK_MS = 35;

/** It is laid plank by plank from the knight's end, and blinks before a clock takes it away. */
export class BridgeView extends ActorView<'Bridge'> {
  private readonly cue = new Cue(this.sight, this.placed);
  private readonly ghost = this.placed.switched ? 'works:span' : 'things:bridge/ghost';
  private readonly planks = bridgeCells(this.placed).map((cell) => ({
    cell,
    isLaid: this.isDown(cell),
    sprite: this.sprite({ x: cell.column * TILE, y: cell.row * TILE }, this.ghost, DEPTH.things).setOrigin(0),
  }));
  private layingMs = 0;

  override draw({ elapsedMs, timeMs, knight }: Frame): void {
    const due = this.planks.filter(({ cell, isLaid }) => isLaid !== this.isDown(cell));
    if (knight.x > this.placed.x + this.placed.width / 2) due.reverse();
    if (due[0] && this.layingMs === 0)
      playAt(this.sight, due[0].sprite.x, 'bridge', { rate: due[0].isLaid ? 0.75 : 1 });
    const laid = Math.floor(this.layingMs / PLANK_MS);
    this.layingMs = due.length > 0 ? this.layingMs + elapsedMs : 0;
    due.forEach((plank, index) => {
      // What has gone must not be seen to hold him.
      if (!plank.isLaid && index >= Math.floor(this.layingMs / PLANK_MS) - laid) return;
      plank.isLaid = !plank.isLaid;
      burst(
        this.sight,
        plank.sprite.x + TILE / 2,
        plank.sprite.y + 3,
        plank.isLaid ? 'effects:fx/sparkle' : 'effects:fx/poof',
      );
    });
    const isFaint = this.cue.isEnding && (looks.fewerEffects || Math.floor(timeMs / 170) % 2 === 0);
    for (const { sprite, isLaid } of this.planks)
      show(sprite, isLaid ? 'things:bridge/plank' : this.ghost).setAlpha(isLaid && isFaint ? 0.55 : 1);
  }

  private isDown({ column, row }: { column: number; row: number }): boolean {
    return isLedge(this.sight.ground, column, row) && !this.cue.isAwaited;
  }
}

export class TargetView extends ActorView<'Target'> {
  private readonly board = this.sprite(pixels(feetOf(this.placed)), 'things:target/idle', DEPTH.things);

  override draw({ knight }: Frame): void {
    const { x, y } = this.board;
    const { talent, body } = this.sight.road.knight;
    if (this.actor.arrowTicks === ARROW_TICKS) show(this.board, 'things:target/hit');
    else if (talent !== 'aim' && body.vx === 0 && Math.hypot(knight.x - x, knight.y - y) < WONDERING_PIXELS)
      this.sight.speech.offer(
        this,
        () => ({ words: t('road.target') }),
        () => ({ x, y: y - 26 }),
      );
  }

  override react(event: RoadEvent): void {
    if (event.type !== 'arrowShot') return;
    const from = pixels(this.sight.road.knight.body);
    const arrow = this.sprite({ x: from.x, y: from.y - 10 }, 'things:arrow', DEPTH.effects).setFlipX(
      this.board.x < from.x,
    );
    mixer.play('arrow');
    this.sight.scene.tweens.add({
      targets: arrow,
      x: this.board.x,
      y: this.board.y - 10,
      duration: (ARROW_TICKS * 1000) / TICKS_A_SECOND,
      onComplete: () => arrow.setVisible(false),
    });
  }
}
