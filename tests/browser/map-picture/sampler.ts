import Phaser from 'phaser';
import { addStrip, upright } from '../../../src/ui/drawing/upright';

function paintTexture({ textures }: Phaser.Scene) {
  if (textures.exists('sampler')) return;
  const texture = textures.createCanvas('sampler', 32, 16)!;
  for (let pixel = 0; pixel < 32 * 16; pixel++) {
    texture.context.fillStyle = `rgb(${(pixel * 37) % 256} ${(pixel * 11) % 256} ${(pixel * 73) % 256})`;
    if (pixel % 7 > 0) texture.context.fillRect(pixel % 32, Math.floor(pixel / 32), 1, 1);
  }
  texture.add('even', 0, 1, 1, 12, 12);
  texture.add('odd', 0, 15, 2, 9, 7);
  texture.refresh();
}

/** One of each thing that the quick way draws or hands back: loose, in containers, and fixed to the screen. */
export function addSampler(scene: Phaser.Scene, quick: boolean) {
  paintTexture(scene);
  const { add } = scene;
  const picture = (frame = 'even') => add.sprite(0, 0, 'sampler', frame);
  const row = () =>
    [
      picture(),
      picture('odd').setOrigin(0.5, 1),
      add.image(0, 0, 'sampler', 'odd').setOrigin(0).setFlipX(true),
      picture().setFlipY(true),
      picture().setTint(0x80ff40).setAlpha(0.6),
      picture().setTint(0x80ff40).setTintMode(Phaser.TintModes.FILL),
      picture().setCrop(2, 2, 6, 6),
      picture().setScale(2),
      picture().setAngle(90),
      picture().setVisible(false),
      add.rectangle(0, 0, 8, 6, 0xcc5522, 0.5).setScale(2, 1),
      add.nineslice(0, 0, 'sampler', 'even', 20, 20, 4, 4, 4, 4).setOrigin(0).setTint(0xffccaa),
    ].map((thing, index) => thing.setPosition(30 + index * 23, 30));
  const made = [
    ...row(),
    add.container(3, 30, row()).setAlpha(0.7),
    add.container(-5, 20, [add.container(2, 40, row()).setAlpha(0.5), add.container(0, 40, row()).setScale(1, 2)]),
    add.container(0, 105, row()).setScrollFactor(0),
  ];
  if (quick) made.forEach(upright);
  const strip = quick ? addStrip(scene, 320, 'sampler', 'even') : add.tileSprite(0, 0, 320, 12, 'sampler', 'even');
  return [...made, strip.setOrigin(0).setY(170).setScrollFactor(0).setTilePosition(29, 0)];
}
