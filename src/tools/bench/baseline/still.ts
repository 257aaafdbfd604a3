import type Phaser from 'phaser';

type Cut = [x: number, y: number, width: number, height: number];

interface Animation {
  frames: string[];
  frameRate: number;
}

/** What is read of the road's `Swarm`. A plain scene has an animated sprite for each of its members. */
interface Swarm extends Phaser.GameObjects.Container {
  loopFor(index: number): { frames: Phaser.Textures.Frame[]; frameRate: number };
}

interface Pose {
  x: number;
  y: number;
  alpha: number;
  scroll: number;
  scale: [number, number];
  /** Only where it differs from the usual. */
  tint?: number;
  flipX?: true;
}

export type Drawn = Pose &
  (
    | { type: 'Container'; pieces: Drawn[] }
    | { type: 'Sprite'; texture: string; frame: string; origin: [number, number]; animation?: Animation }
    | { type: 'TileSprite'; texture: string; frame: string; size: [number, number]; slid: number }
    | { type: 'NineSlice'; texture: string; frame: string; size: [number, number]; edges: Cut }
    | { type: 'Rectangle'; size: [number, number]; origin: [number, number]; colour: number }
    | { type: 'Graphics'; commands: number[] }
    | { type: 'BitmapText'; font: string; text: string }
    | {
        type: 'TilemapLayer';
        gids: number[][];
        tilesets: { texture: string; tileData: object; shape: [number, number, number, number, number] }[];
      }
  );

/** All that some scenes draw in one frame, as data. */
export type Still = { scroll: [number, number]; pieces: Drawn[] }[];

/** Stills of one scene, with what they are drawn from. Only the first holds the tiles of its tile layers. */
export interface Film {
  size: [number, number];
  /** Of the canvas on the page. */
  zoom: number;
  stills: Still[];
  /** `image` is a data URL until the bench has written it to a file. */
  textures: Record<string, { image: string; cuts: Record<string, Cut> }>;
  fonts: Record<string, { data: object; texture: string; frame: string }>;
}

/** Adds a still to `window.film`. It runs in the game's page, so it can use nothing from outside itself. */
export function takeStill(): void {
  const page = window as unknown as { parts: { phaser: Phaser.Game }; film?: Film };
  const { phaser } = page.parts;
  const film = (page.film ??= {
    size: [phaser.scale.width, phaser.scale.height],
    zoom: phaser.canvas.clientWidth / phaser.scale.width,
    stills: [],
    textures: {},
    fonts: {},
  });
  const noteFrame = ({
    texture,
    name,
    cutX,
    cutY,
    cutWidth,
    cutHeight,
  }: Phaser.Textures.Frame): { texture: string; frame: string } => {
    const source = texture.getSourceImage() as HTMLImageElement;
    if (!film.textures[texture.key]) {
      const canvas = Object.assign(document.createElement('canvas'), { width: source.width, height: source.height });
      canvas.getContext('2d')?.drawImage(source, 0, 0);
      film.textures[texture.key] = { image: canvas.toDataURL(), cuts: {} };
    }
    Object.assign(film.textures[texture.key]?.cuts ?? {}, { [name]: [cutX, cutY, cutWidth, cutHeight] });
    return { texture: texture.key, frame: name };
  };
  const spritesOf = (swarm: Swarm): Drawn[] =>
    swarm.list.flatMap((member, index) => {
      const { frames, frameRate } = swarm.loopFor(index);
      const animation = frameRate ? { frames: frames.map((each) => noteFrame(each).frame), frameRate } : undefined;
      return piecesOf([member]).map((piece) => ({ ...piece, scroll: swarm.scrollFactorX, animation }));
    });
  const detailsOf = (object: Phaser.GameObjects.GameObject): object => {
    const { width, height, originX, originY, frame } = object as Phaser.GameObjects.Image;
    const [size, origin] = [
      [width, height],
      [originX, originY],
    ];
    switch (object.type) {
      case 'Container':
        return { pieces: piecesOf((object as Phaser.GameObjects.Container).list) };
      case 'Image':
        return { type: 'Sprite', ...noteFrame(frame), origin };
      case 'Sprite': {
        const { isPlaying, currentAnim } = (object as Phaser.GameObjects.Sprite).anims;
        const frames = currentAnim?.frames.map((each) => noteFrame(each.frame).frame);
        return {
          ...noteFrame(frame),
          origin,
          animation: isPlaying ? { frames, frameRate: currentAnim?.frameRate } : undefined,
        };
      }
      case 'TileSprite':
        return { ...noteFrame(frame), size, slid: (object as Phaser.GameObjects.TileSprite).tilePositionX };
      case 'NineSlice': {
        const { leftWidth, rightWidth, topHeight, bottomHeight } = object as Phaser.GameObjects.NineSlice;
        return { ...noteFrame(frame), size, edges: [leftWidth, rightWidth, topHeight, bottomHeight] };
      }
      case 'Rectangle':
        return { size, origin, colour: (object as Phaser.GameObjects.Rectangle).fillColor };
      case 'Graphics':
        return { commands: (object as Phaser.GameObjects.Graphics).commandBuffer };
      case 'BitmapText': {
        const { font, text, fontData } = object as Phaser.GameObjects.BitmapText;
        film.fonts[font] = { data: fontData, ...noteFrame(frame) };
        return { font, text };
      }
      case 'TilemapLayer': {
        const { layer, tileset } = object as Phaser.Tilemaps.TilemapLayer;
        return {
          gids: (film.stills.length > 0 ? [] : layer.data).map((row) => row.map((tile) => tile?.index ?? -1)),
          tilesets: tileset.flatMap(({ image, tileWidth, tileHeight, tileMargin, tileSpacing, firstgid, tileData }) =>
            image
              ? {
                  ...noteFrame(image.get('__BASE')),
                  tileData,
                  shape: [tileWidth, tileHeight, tileMargin, tileSpacing, firstgid],
                }
              : [],
          ),
        };
      }
    }
    throw new Error(`The baseline cannot draw a ${object.type}`);
  };
  const piecesOf = (objects: Phaser.GameObjects.GameObject[]): Drawn[] =>
    (objects as Phaser.GameObjects.Image[])
      .filter(({ visible, alpha }) => visible && alpha > 0)
      .flatMap((object) => {
        if (object.type === 'Swarm') return spritesOf(object as unknown as Swarm);
        const { type, x, y, alpha, scrollFactorX: scroll, scaleX, scaleY, tintTopLeft, flipX } = object;
        const extras = { tint: tintTopLeft === 0xffffff ? undefined : tintTopLeft, flipX: flipX || undefined };
        return { type, x, y, alpha, scroll, scale: [scaleX, scaleY], ...extras, ...detailsOf(object) } as Drawn;
      });
  const shown = phaser.scene.getScenes().filter(({ sys }) => sys.isVisible());
  film.stills.push(
    shown.map(({ cameras: { main }, children }) => ({
      scroll: [main.scrollX, main.scrollY],
      pieces: piecesOf(children.list),
    })),
  );
}
