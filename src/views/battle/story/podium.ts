import type Phaser from 'phaser';
import { ROOM } from '../../../platform/view';
import type { Art } from '../../../ui/art';
import { type Box, box, centred, inset } from '../../../ui/box';
import type { Layer } from '../../../ui/layer';
import { fieldArt, type Look, poseArt } from '../assets';
import { awaitPress } from '../field/dock';
import type { Point } from '../layout';
import type { Limelight } from '../show';
import { fitName } from '../words';
import { addRibbon } from './banner';
import { addSunburst, type Glow } from './sunburst';

const PANEL = box(296, 112, 208, 144);
const NOTE = box(124, 260, 316, 36);
const NIGHT = 0x40387a;
const FEET = { x: 208, y: 208 };
const LEAP = { pixels: 26, milliseconds: 420 };

/** A monstrinho's big moment: it leaps and cheers in rays of light, beside a page about it. */
export class Podium {
  readonly layer: Layer;
  /** The part of the panel to write on. */
  readonly page: Box = box(PANEL.x + 14, PANEL.y + 21, PANEL.width - 28, PANEL.height - 32);

  constructor(
    private readonly show: Limelight,
    look: Look,
    heading: string,
    glow: Glow,
    sparkle: Art,
  ) {
    const { flair, pace } = show;
    const layer = show.cover();
    this.layer = layer;
    addRays(show, layer, FEET, glow);
    const burst = layer.add(flair.burst(FEET, sparkle));
    burst.setY(FEET.y + 8 - burst.height / 2);
    flair.confetti({ x: FEET.x, y: FEET.y - 30 }, layer);
    const figure = layer.sprite(FEET.x, FEET.y, poseArt(look, 'cheer'));
    if (!flair.gentle)
      void pace.run(LEAP.milliseconds, (share) =>
        figure.setY(FEET.y - Math.round(4 * LEAP.pixels * share * (1 - share))),
      );
    layer.panel(PANEL);
    addRibbon(layer, centred(PANEL.x + PANEL.width / 2, PANEL.y - 10, 160, 26), heading);
  }

  /** Words under the monstrinho's feet. */
  tag(words: string): void {
    const area = centred(FEET.x, FEET.y + 22, 132, 20);
    this.layer.panel(area, 'dark');
    const style = { outlined: true, colour: 'gold', align: 'centre', valign: 'middle' } as const;
    fitName(this.layer.label(inset(area, 5, 3), '', style), words);
  }

  /** Two lines along the foot of the screen. */
  note(words: string): void {
    this.layer.panel(NOTE, 'dark');
    this.layer.label(inset(NOTE, 7, 3), words, { outlined: true, align: 'centre', valign: 'middle' });
  }

  /** Waits for a press first. */
  async close(): Promise<void> {
    await awaitPress(this.show.scene, { x: PANEL.x + PANEL.width, y: PANEL.y + PANEL.height + 22 });
    this.layer.destroy();
  }
}

/** The field by night, with nobody on it. */
export function nightfall(show: Limelight): Layer {
  const layer = show.cover();
  layer.sprite(ROOM.centreX, ROOM.height, fieldArt(show.region).ground).setTint(NIGHT);
  return layer;
}

export function addRays(
  { region, flair }: Limelight,
  layer: Layer,
  feet: Point,
  glow: Glow,
): Phaser.GameObjects.Graphics {
  const rays = addSunburst(layer, { x: feet.x, y: feet.y - 28 }, glow, flair.gentle);
  layer.icon(feet.x, feet.y - 2, fieldArt(region).pad);
  return rays;
}
