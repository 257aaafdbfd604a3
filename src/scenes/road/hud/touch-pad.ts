import type Phaser from 'phaser';
import type { Button } from '../../../platform/input/bindings';
import { input } from '../../../platform/input/input';
import { view } from '../../../platform/screen';
import type { Settings } from '../../../save/settings';
import { show } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { Layer } from '../../../ui/layer';
import type { Sight } from '../../../views/road/sight';
import { buttonsAt, touchArt, touchPlaces, type TouchPlaces } from '../../../views/touch/touch-layout';

/** The buttons for two thumbs. They show while a finger was the last thing used. */
export class TouchPad {
  private readonly layer: Layer;
  private readonly buttons: [Button, Phaser.GameObjects.Sprite][];
  private places: TouchPlaces;

  constructor(private readonly sight: Sight) {
    this.places = touchPlaces(view, this.settings);
    this.layer = new Layer(sight.scene, { passive: true });
    this.buttons = Object.entries(this.places).map(([button, { x, y }]) => [
      button as Button,
      this.layer.icon(x, y, artFor(`ui:touch/${button}`)),
    ]);
    input.setTouchLayout((x, y) => buttonsAt(this.places, x, y, sight.road.offer !== null));
    sight.scene.own(() => input.setTouchLayout(null));
    sight.scene.own(sight.scene.app.game.subscribe(({ type }) => type === 'configure' && this.followSettings()));
  }

  private get settings(): Settings {
    return this.sight.scene.app.game.state.settings;
  }

  draw(): void {
    const { offer, knight } = this.sight.road;
    if (!this.layer.container.setVisible(input.device === 'touch' && knight.purse > 0).visible) return;
    for (const [button, sprite] of this.buttons) {
      const held = input.isHeld(button);
      const alpha = button === 'use' ? (offer ? 1 : 0.25) : held ? 1 : 0.72;
      const { x, y } = this.places[button];
      show(sprite, touchArt(button, this.settings.touchSize, held))
        .setPosition(x, y)
        .setAlpha(alpha);
    }
  }

  private followSettings(): void {
    this.places = touchPlaces(view, this.settings);
  }
}
