import Phaser from 'phaser';
import { download, downloadAhead, downloadImage } from '../platform/download';
import { type Art, atlasOf, SECOND_COLOURING } from './art-name';
import { recoloured } from './second-colouring';

export type { Art };
type Sprite = Phaser.GameObjects.Sprite;

interface AtlasJson {
  frames: object;
  meta: { animations: Record<string, { frames: number; fps: number; loop: boolean }> };
}

const URLS = import.meta.glob<string>('../../assets/atlases/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

const loaded = new Map<string, { image: HTMLImageElement; json: AtlasJson }>();

function urlOf(path: string): string {
  const url = URLS[`../../assets/${path}`];
  if (!url) throw new Error(path);
  return url;
}

async function loadAtlas(game: Phaser.Game, atlas: string): Promise<void> {
  const [image, json] = await Promise.all([
    downloadImage(urlOf(`atlases/${atlas}.png`)),
    download(urlOf(`atlases/${atlas}.json`)).then((response) => response.json() as Promise<AtlasJson>),
  ]);
  if (game.textures.exists(atlas)) return;
  loaded.set(atlas, { image, json });
  addAtlas(game, atlas, image, json);
}

function addAtlas(
  game: Phaser.Game,
  atlas: string,
  image: HTMLImageElement | HTMLCanvasElement,
  json: AtlasJson,
): void {
  game.textures.addAtlasJSONHash(atlas, image as HTMLImageElement, json);
  for (const [name, { frames, fps, loop }] of Object.entries(json.meta.animations)) {
    game.anims.create({
      key: `${atlas}:${name}`,
      frames: Array.from({ length: frames }, (_, index) => ({ key: atlas, frame: `${name}/${index}` })),
      frameRate: fps,
      repeat: loop ? -1 : 0,
    });
  }
}

/** One promise for each atlas that is not loaded yet. */
export function loadAtlases(game: Phaser.Game, atlases: readonly string[]): Promise<void>[] {
  return [...new Set(atlases)].filter((atlas) => !game.textures.exists(atlas)).map((atlas) => loadAtlas(game, atlas));
}

/** Fetches the atlases that are not loaded yet, without decoding them, which could hold up a frame. */
export function downloadAtlases(game: Phaser.Game, atlases: readonly string[]): Promise<void> {
  const missing = atlases.filter((atlas) => !game.textures.exists(atlas));
  return downloadAhead(missing.flatMap((atlas) => [urlOf(`atlases/${atlas}.png`), urlOf(`atlases/${atlas}.json`)]));
}

function dyeIfWanted({ game, textures }: Phaser.Scene, art: Art): void {
  if (!art.includes(SECOND_COLOURING)) return;
  const plain = loaded.get(atlasOf(art));
  const atlas = atlasOf(art) + SECOND_COLOURING;
  if (plain && !textures.exists(atlas)) addAtlas(game, atlas, recoloured(plain.image), plain.json);
}

/** The texture and frame of a picture, or of an animation's first frame. A wrong name is an error, not a blank. */
export function frameOf(scene: Phaser.Scene, art: Art): [texture: string, frame: string] {
  const [atlas = '', name = ''] = art.split(':');
  dyeIfWanted(scene, art);
  const frame = scene.anims.exists(art) ? `${name}/0` : name;
  if (!scene.textures.exists(atlas) || !scene.textures.get(atlas).has(frame)) throw new Error(`No art named "${art}"`);
  return [atlas, frame];
}

/** Shows a picture or plays an animation. One that is already showing goes on, unless `restart` is set. */
export function show(sprite: Sprite, art: Art, restart = false): Sprite {
  if (sprite.name === art && !restart) return sprite;
  sprite.setName(art);
  dyeIfWanted(sprite.scene, art);
  if (sprite.scene.anims.exists(art)) return sprite.play(art);
  return sprite.stop().setTexture(...frameOf(sprite.scene, art));
}

/** A sprite that stands on the middle of its bottom edge. */
export function addSprite(scene: Phaser.Scene, x: number, y: number, art: Art): Sprite {
  return show(scene.add.sprite(x, y, ...frameOf(scene, art)).setOrigin(0.5, 1), art);
}

/** A sprite centred on its point. */
export function addIcon(scene: Phaser.Scene, x: number, y: number, art: Art): Sprite {
  return addSprite(scene, x, y, art).setOrigin(0.5);
}

/** A centred animation that plays once and is gone. */
export function addBurst(scene: Phaser.Scene, x: number, y: number, art: Art): Sprite {
  const sprite = addIcon(scene, Math.round(x), Math.round(y), art);
  sprite.play({ key: art, repeat: 0 });
  return sprite.once(Phaser.Animations.Events.ANIMATION_COMPLETE, () => sprite.destroy());
}

/** Paints a sprite one flat colour, or with `null` gives it back its own. */
export function flood(sprite: Sprite, colour: number | null): Sprite {
  if (colour !== null) return sprite.setTint(colour).setTintMode(Phaser.TintModes.FILL);
  return sprite.isTinted ? sprite.clearTint().setTintMode(Phaser.TintModes.MULTIPLY) : sprite;
}

/** Shows or hides a sprite, and gives `shown` back. A hidden one rests its animation. */
export function reveal(sprite: Sprite, shown: boolean): boolean {
  return (sprite.active = sprite.visible = shown);
}
