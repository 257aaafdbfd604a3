// The baseline: Phaser drawing stills of the game, with no rules, input or sound.
import Phaser from 'phaser';
import type { Drawn, Film } from './still';

const TILE = 16;
const film = (await (await fetch(`${location.search.slice(1)}.json`)).json()) as Film;

function make(scene: Phaser.Scene, piece: Drawn): Phaser.GameObjects.GameObject {
  const { add, make } = scene;
  switch (piece.type) {
    case 'Container':
      return add.container(
        0,
        0,
        piece.pieces.map((inner) => place(scene, inner)),
      );
    case 'Sprite': {
      const { texture: key, animation } = piece;
      const sprite = add.sprite(0, 0, key, piece.frame).setOrigin(...piece.origin);
      if (!animation) return sprite;
      const frames = animation.frames.map((frame) => ({ key, frame }));
      sprite.anims.create({ key, frames, frameRate: animation.frameRate, repeat: -1 });
      return sprite.play(key);
    }
    case 'TileSprite':
      return add
        .tileSprite(0, 0, ...piece.size, piece.texture, piece.frame)
        .setOrigin(0)
        .setTilePosition(piece.slid);
    case 'NineSlice':
      return add.nineslice(0, 0, piece.texture, piece.frame, ...piece.size, ...piece.edges).setOrigin(0);
    case 'Rectangle':
      return add.rectangle(0, 0, ...piece.size, piece.colour).setOrigin(...piece.origin);
    case 'Graphics':
      return Object.assign(add.graphics(), { commandBuffer: piece.commands });
    case 'BitmapText':
      return add.bitmapText(0, 0, piece.font, piece.text);
    case 'TilemapLayer': {
      const map = make.tilemap({ data: piece.gids, tileWidth: TILE, tileHeight: TILE, insertNull: true });
      for (const { texture, shape, tileData } of piece.tilesets)
        Object.assign(map.addTilesetImage(texture, texture, ...shape) ?? {}, { tileData });
      return map.createLayer(0, map.tilesets);
    }
  }
}

function place(scene: Phaser.Scene, piece: Drawn, made = make(scene, piece)): Phaser.GameObjects.GameObject {
  const image = made as Phaser.GameObjects.Image;
  if (piece.tint !== undefined) image.setTint(piece.tint);
  if (piece.flipX) image.setFlipX(true);
  return image
    .setPosition(piece.x, piece.y)
    .setAlpha(piece.alpha)
    .setScrollFactor(piece.scroll)
    .setScale(...piece.scale);
}

class Plain extends Phaser.Scene {
  preload(): void {
    for (const [key, { image }] of Object.entries(film.textures)) this.load.image(key, image);
  }

  create(): void {
    for (const [key, { cuts }] of Object.entries(film.textures))
      for (const [name, cut] of Object.entries(cuts)) this.textures.get(key).add(name, 0, ...cut);
    for (const [name, font] of Object.entries(film.fonts)) this.cache.bitmapFont.add(name, font);
    this.show(0);
    const handles = { shown: this.game, showStill: (index: number) => this.show(index) };
    this.game.events.once(Phaser.Core.Events.POST_RENDER, () => Object.assign(window, handles));
  }

  /** The tile layers stay from one still to the next. */
  private show(index: number): void {
    for (const object of [...this.children.list]) if (object.type !== 'TilemapLayer') object.destroy();
    const layers = [...this.children.list];
    for (const { scroll, pieces } of film.stills[index] ?? []) {
      if (pieces.length > 0) this.cameras.main.setScroll(...scroll);
      for (const piece of pieces)
        this.children.bringToTop(place(this, piece, piece.type === 'TilemapLayer' ? layers.shift() : undefined));
    }
  }
}

const [width, height] = film.size;
new Phaser.Game({
  type: Phaser.WEBGL,
  width,
  height,
  zoom: film.zoom,
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scene: Plain,
});
