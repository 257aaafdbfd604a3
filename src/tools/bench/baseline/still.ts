import type Phaser from 'phaser';

type Cut = [x: number, y: number, width: number, height: number];

interface Animation {
  frames: string[];
  frameRate: number;
}

/** What is read of the road's `Swarm`. The baseline draws each member as a sprite. */
interface Swarm {
  members: { x: number; y: number; alpha: number }[];
  scrollFactorX: number;
  loopFor(index: number): { frames: Phaser.Textures.Frame[]; frameRate: number };
  frameFor(index: number): Phaser.Textures.Frame;
}

export type Drawn = { x: number; y: number; alpha: number; scroll: number; scale: [number, number] } & (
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
export interface Still {
  size: [number, number];
  /** Of the canvas on the page. */
  zoom: number;
  scenes: { scroll: [number, number]; pieces: Drawn[] }[];
  /** `image` is a data URL until the bench has written it to a file. */
  textures: Record<string, { image: string; cuts: Record<string, Cut> }>;
  fonts: Record<string, { data: object; texture: string; frame: string }>;
}

/** Runs in the game's page, so it can use nothing from outside itself. */
export function takeStill(phaser: Phaser.Game): Still {
  const still: Still = {
    size: [phaser.scale.width, phaser.scale.height],
    zoom: phaser.canvas.clientWidth / phaser.scale.width,
    scenes: [],
    textures: {},
    fonts: {},
  };
  const noteFrame = ({
    texture,
    name,
    cutX,
    cutY,
    cutWidth,
    cutHeight,
  }: Phaser.Textures.Frame): { texture: string; frame: string } => {
    const source = texture.getSourceImage() as HTMLImageElement;
    if (!still.textures[texture.key]) {
      const canvas = Object.assign(document.createElement('canvas'), { width: source.width, height: source.height });
      canvas.getContext('2d')?.drawImage(source, 0, 0);
      still.textures[texture.key] = { image: canvas.toDataURL(), cuts: {} };
    }
    Object.assign(still.textures[texture.key]?.cuts ?? {}, { [name]: [cutX, cutY, cutWidth, cutHeight] });
    return { texture: texture.key, frame: name };
  };
  const spritesOf = (swarm: Swarm): object[] =>
    swarm.members.flatMap(({ x, y, alpha }, index) => {
      const { frames, frameRate } = swarm.loopFor(index);
      const animation = frameRate ? { frames: frames.map((each) => noteFrame(each).frame), frameRate } : undefined;
      const place = {
        x: Math.round(x),
        y: Math.round(y),
        scroll: swarm.scrollFactorX,
        scale: [1, 1],
        origin: [0.5, 1],
      };
      return alpha > 0 ? { type: 'Sprite', ...place, alpha, ...noteFrame(swarm.frameFor(index)), animation } : [];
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
        still.fonts[font] = { data: fontData, ...noteFrame(frame) };
        return { font, text };
      }
      case 'TilemapLayer': {
        const { layer, tileset } = object as Phaser.Tilemaps.TilemapLayer;
        return {
          gids: layer.data.map((row) => row.map((tile) => tile?.index ?? -1)),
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
        if (object.type === 'Swarm') return spritesOf(object as unknown as Swarm) as Drawn[];
        const { type, x, y, alpha, scrollFactorX: scroll, scaleX, scaleY } = object;
        return { type, x, y, alpha, scroll, scale: [scaleX, scaleY], ...detailsOf(object) } as Drawn;
      });
  for (const { cameras, children } of phaser.scene.getScenes().filter(({ sys }) => sys.isVisible()))
    still.scenes.push({ scroll: [cameras.main.scrollX, cameras.main.scrollY], pieces: piecesOf(children.list) });
  return still;
}
