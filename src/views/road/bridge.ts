import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import type { RoadEvent } from '../../rules/road/events';
import { isLedge } from '../../rules/road/ground';
import { TILE } from '../../rules/road/level';
import { feetOf, TICKS_A_SECOND } from '../../rules/road/space';
import { ARROW_TICKS, bridgeCells } from '../../rules/road/things/bridge';
import { show } from '../../ui/art';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, type Frame } from './sight';
import { ActorView } from './view';

const WONDERING_PIXELS = 8 * TILE;

export class BridgeView extends ActorView<'Bridge'> {
  private readonly planks = bridgeCells(this.placed).map(({ column, row }) => ({
    column,
    row,
    sprite: this.sprite({ x: column * TILE, y: row * TILE }, 'things:bridge/ghost', DEPTH.things).setOrigin(0),
  }));

  override draw(): void {
    for (const { column, row, sprite } of this.planks)
      if (isLedge(this.sight.ground, column, row)) show(sprite, 'things:bridge/plank');
  }

  override react(): void {
    mixer.play('bridge');
    for (const { sprite } of this.planks) burst(this.sight, sprite.x + TILE / 2, sprite.y + 3, 'effects:fx/poof');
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
