import Phaser from 'phaser';

function paintTexture({ textures }: Phaser.Scene) {
  if (textures.exists('sampler')) return;
  const texture = textures.createCanvas('sampler', 32, 16)!;
  for (let pixel = 0; pixel < 32 * 16; pixel++) {
    texture.context.fillStyle = `rgb(${(pixel * 37) % 256} ${(pixel * 11) % 256} ${(pixel * 73) % 256})`;
    if (pixel % 7 > 0) texture.context.fillRect(pixel % 32, Math.floor(pixel / 32), 1, 1);
  }
  texture.add('even', 0, 1, 1, 12, 12);
  texture.add('odd', 0, 15, 2, 9, 7);
  texture.add('trimmed', 0, 1, 1, 8, 8)!.setTrim(14, 14, 4, 2, 8, 8);
  Object.assign(texture.add('pivoted', 0, 1, 1, 12, 12)!, { customPivot: true, pivotX: 0.25, pivotY: 0.5 });
  texture.refresh();
}

/** Each is tried on every kind of thing, and does nothing to a kind that lacks it. */
export const EFFECTS = {
  none: () => undefined,
  hidden: (thing) => thing.setVisible(thing.type !== 'Sprite'),
  faded: (thing) => thing.setAlpha(0.6),
  fadedCorners: (thing) => thing.setAlpha(1, 0.2, 0.7, 0.4),
  betweenPixels: (thing) => thing.setPosition(thing.x + 0.3, thing.y + 0.7),
  slowScroll: (thing) => thing.setScrollFactor(0.5, 0.75),
  overTheEdge: (thing) => thing.type !== 'Container' && thing.setX(thing.x < 100 ? 5 : 325),
  mirrored: (thing) => thing.setFlipX?.(true),
  upsideDown: (thing) => thing.setFlipY?.(true),
  stretched: (thing) => thing.setScale(1.5, 1),
  turned: (thing) => thing.setAngle(10),
  cropped: (thing) => thing.setCrop?.(2, 2, 6, 6),
  trimmed: (thing) => thing.type === 'Sprite' && thing.setFrame('trimmed'),
  pivoted: (thing) => thing.type === 'Sprite' && thing.setFrame('pivoted').setFlipX(true),
  tinted: (thing) => thing.setTint?.(0x80ff40),
  tintedCorners: (thing) => thing.type !== 'TilemapLayer' && thing.setTint?.(0xff0000, 0x00ff00, 0x0000ff, 0xffffff),
  secondTint: (thing) => thing.setTint2?.(0x4080ff).setTint(0xff8080),
  filled: (thing) => thing.setTint?.(0x80ff40).setTintMode(Phaser.TintModes.FILL),
  screened: (thing) => thing.setTint?.(0x80ff40).setTintMode(Phaser.TintModes.SCREEN),
  added: (thing) => thing.type !== 'Container' && thing.setBlendMode(Phaser.BlendModes.ADD),
  addedInContainers: (thing) => thing.type === 'Sprite' && thing.parentContainer && thing.setBlendMode('ADD'),
  multipliedContainers: (thing) => thing.type === 'Container' && thing.setBlendMode(Phaser.BlendModes.MULTIPLY),
  filtered: (thing) => thing.type !== 'Container' && thing.enableFilters().filters.internal.addThreshold(0.4, 0.6),
  filteredContainers: (thing) => thing.type === 'Container' && thing.enableFilters().filters.external.addPixelate(1),
  masked: (thing) => thing.type !== 'Container' && thing.enableFilters().filters.internal.addMask('sampler'),
  lit: (thing) => thing.setLighting?.(true),
  outlined: (thing) => thing.setStrokeStyle?.(2, 0xffffff),
  hollow: (thing) => thing.setFillStyle?.(),
  rounded: (thing) => thing.setRounded?.(3),
  unrounded: (thing) => thing.setVertexRoundMode('off').setX(thing.x + 0.5),
  slid: (thing) => thing.setTilePosition?.(-31, 17),
  slidBetweenPixels: (thing) => thing.setTilePosition?.(2.7, 0),
  largerRepeats: (thing) => thing.setTileScale?.(2),
  turnedRepeats: (thing) => thing.setTileRotation?.(0.3),
  ignored: (thing) => thing.type === 'Image' && thing.scene.cameras.main.ignore(thing),
  changedTiles: (thing) => thing.putTileAt?.(1, 1, 0).setAlpha(0.5),
};

export const CAMERAS: Record<string, (camera: Phaser.Cameras.Scene2D.Camera) => unknown> = {
  scrolled: () => undefined,
  betweenPixels: (camera) => camera.setScroll(7.4, 2.7),
  unrounded: (camera) => camera.setRoundPixels(false).setScroll(3.5, 1.5),
  inset: (camera) => camera.setViewport(20, 10, 200, 150),
  zoomed: (camera) => camera.setZoom(2),
  turned: (camera) => camera.setAngle(5),
  faded: (camera) => camera.setAlpha(0.5),
  filtered: (camera) => camera.filters.internal.addThreshold(0.4, 0.6),
};

function addTiles({ make }: Phaser.Scene) {
  const map = make.tilemap({ data: [[0, -1, 1, 2, 3, 4]], tileWidth: 8, tileHeight: 8, insertNull: true });
  const layer = map.createLayer(0, map.addTilesetImage('sampler', 'sampler', 8, 8)!, 40, 175)!;
  layer.getTileAt(3, 0).setFlip(true, true);
  layer.getTileAt(4, 0).setFlipX(true).rotation = Math.PI / 2;
  return layer;
}

/** One of each kind that the short cut draws: loose, in containers, and fixed to the screen. */
export function addSampler(scene: Phaser.Scene, effect: (thing) => unknown) {
  paintTexture(scene);
  const { add } = scene;
  const all = [];
  const note = (thing) => (all.push(thing), thing);
  const row = () =>
    [
      add.sprite(0, 0, 'sampler', 'even'),
      add.sprite(0, 0, 'sampler', 'odd').setOrigin(0.5, 1),
      add.image(0, 0, 'sampler', 'odd').setOrigin(0).setFlipX(true),
      add.rectangle(0, 0, 8, 6, 0xcc5522, 0.5).setScale(2, 1),
      add.nineslice(0, 0, 'sampler', 'even', 20, 20, 4, 4, 4, 4).setOrigin(0),
      add.tileSprite(0, 0, 29, 15, 'sampler', 'even').setTilePosition(29, 0),
    ].map((thing, index) => note(thing.setPosition(40 + index * 40, 30)));
  // Something for a blend mode to blend with.
  add.rectangle(0, 0, 400, 300, 0x406080).setOrigin(0);
  row();
  note(add.container(3, 30, row()).setAlpha(0.7));
  note(add.container(-5, 20, [note(add.container(2, 40, row()).setAlpha(0.5))]));
  note(add.container(0, 105, row()).setScrollFactor(0));
  note(addTiles(scene));
  all.forEach((thing) => effect(thing));
}
