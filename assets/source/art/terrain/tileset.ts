import { noise } from '../lib/noise';
import type { Animation, Pack } from '../lib/pack';
import { Sheet, type Point } from '../lib/sheet';
import { TILE } from './blob';

const COLUMNS = 20;
const FORMAT = { type: 'tileset', version: '1.8', tiledversion: '1.8.2', margin: 0, spacing: 0 };

export type Picture = Sheet | Animation;
type Output = Required<Pick<Pack, 'images' | 'files'>>;

interface TileOptions {
  /** The tile's class, which is its behaviour. */
  type?: string;
  /** Its weight among the tiles of the same name, for Tiled's brushes and for `pick`. */
  probability?: number;
  /** The cells where `pick` may choose it. Without it, any. */
  fits?: (x: number, y: number) => boolean;
  wang?: { set: string; id: number[] };
  /** Its collision polygon. */
  polygon?: readonly Point[];
  /** A conveyor that is drawn running to the left. A brush cannot flip its tiles. */
  leftward?: boolean;
}

interface Tile extends TileOptions {
  id: number;
  sheet: Sheet;
  name?: string;
  animation?: Frame[];
}

interface Frame {
  tileid: number;
  duration: number;
}

interface Brush {
  /** The swatch of each colour, by its name. */
  colours: Record<string, string>;
  /** Without it, both edges and corners are painted. */
  type?: 'edge';
}

export function framesOf(picture: Picture): readonly Sheet[] {
  return picture instanceof Sheet ? [picture] : picture.frames;
}

function timeline(picture: Picture, idOf: (frame: number) => number): Frame[] | undefined {
  if (picture instanceof Sheet) return undefined;
  return picture.frames.map((_, frame) => ({ tileid: idOf(frame), duration: Math.round(1000 / picture.fps) }));
}

function collision(polygon: readonly Point[]): object {
  const layer = { id: 1, name: '', x: 0, y: 0, visible: true };
  const shape = { ...layer, width: 0, height: 0, rotation: 0, polygon: polygon.map(([x, y]) => ({ x, y })) };
  return { ...layer, type: 'objectgroup', draworder: 'index', opacity: 1, objects: [shape] };
}

function details({ id, type, probability, animation, polygon, leftward }: Tile): object {
  const properties = leftward ? [{ name: 'leftward', type: 'bool', value: true }] : undefined;
  return { id, type, probability, animation, objectgroup: polygon && collision(polygon), properties };
}

function tilesetFile(name: string, fields: object): Record<string, string> {
  return { [`maps/tilesets/${name}.tsj`]: `${JSON.stringify({ ...FORMAT, name, ...fields })}\n` };
}

/** Tiles on one sheet, in the order they are added. Maps hold these ids, so add new tiles last. */
export class Tileset {
  private readonly tiles: Tile[] = [];
  private readonly bare = new Map<string, number>();

  constructor(
    private readonly name: string,
    private readonly brushes: Record<string, Brush>,
  ) {}

  /** Tiles that share a name are variants of each other. */
  add(name: string, picture: Picture, options: TileOptions = {}): void {
    const first = this.tiles.length;
    framesOf(picture).forEach((sheet, frame) => {
      const own = frame ? { probability: 0 } : { name, ...options, animation: timeline(picture, (i) => first + i) };
      this.tiles.push({ id: first + frame, sheet, type: options.type, leftward: options.leftward, ...own });
    });
  }

  /** Leaves a share, from 0 to 1, of the cells that ask for a decoration empty. */
  thin(name: string, share: number): void {
    this.bare.set(name, share);
  }

  has(name: string): boolean {
    return this.tiles.some((tile) => tile.name === name);
  }

  /** The gid (with firstgid 1) of the variant for a cell. */
  pick(name: string, x: number, y: number): number {
    if (noise(x, y + 2000) < (this.bare.get(name) ?? 0)) return 0;
    const variants = this.tiles.filter((tile) => tile.name === name && (tile.fits?.(x, y) ?? true));
    let left = noise(x, y + 1000) * variants.reduce((sum, { probability = 1 }) => sum + probability, 0);
    const tile = variants.find(({ probability = 1 }) => (left -= probability) <= 0) ?? variants.at(-1);
    if (!tile) throw new Error(`The tileset ${this.name} has no tile "${name}"`);
    return tile.id + 1;
  }

  /** A layer of gids as a picture. */
  draw(gids: readonly number[], columns: number): Sheet {
    const sheet = new Sheet(columns * TILE, Math.ceil(gids.length / columns) * TILE);
    gids.forEach(
      (gid, i) => gid && sheet.stamp(this.tiles[gid - 1]!.sheet, (i % columns) * TILE, Math.floor(i / columns) * TILE),
    );
    return sheet;
  }

  output(): Output {
    const image = this.draw(
      this.tiles.map(({ id }) => id + 1),
      COLUMNS,
    );
    const wangsets = Object.entries(this.brushes).map(([name, { colours, type = 'mixed' }]) => {
      const members = this.tiles.filter(({ wang }) => wang?.set === name);
      const tile = members[0]!.id;
      return {
        name,
        type,
        tile,
        colors: Object.entries(colours).map(([label, swatch]) => ({
          name: label,
          color: `#${swatch}`,
          probability: 1,
          tile: -1,
        })),
        wangtiles: members.map(({ id, wang }) => ({ tileid: id, wangid: wang!.id })),
      };
    });
    return {
      images: { [`tiles/${this.name}`]: image },
      files: tilesetFile(this.name, {
        image: `../../assets/tiles/${this.name}.png`,
        imagewidth: image.w,
        imageheight: image.h,
        tilewidth: TILE,
        tileheight: TILE,
        columns: COLUMNS,
        tilecount: (COLUMNS * image.h) / TILE,
        tiles: this.tiles
          .filter(({ type, probability, animation }) => type || animation || probability !== undefined)
          .map(details),
        wangsets,
      }),
    };
  }
}

/** An image collection. A prop's id is its place in `props`; later frames of animations follow the last prop. */
export function propCollection(region: string, props: Record<string, Picture>): Output {
  const entries = Object.entries(props);
  const later = entries.flatMap(([name, picture]) =>
    framesOf(picture)
      .map((sheet, frame) => ({ file: `${name}-${frame}`, sheet, animation: undefined }))
      .slice(1),
  );
  const firsts = entries.map(([name, picture], id) => ({
    file: name,
    sheet: framesOf(picture)[0]!,
    animation: timeline(picture, (frame) =>
      frame ? entries.length + later.findIndex(({ file }) => file === `${name}-${frame}`) : id,
    ),
  }));
  const all = [...firsts, ...later];
  const odd = all.find(({ sheet }) => sheet.w % 2 || sheet.h % 2);
  if (odd) throw new Error(`${odd.file} has an odd size, and would stand between two pixels`);
  return {
    images: Object.fromEntries(all.map(({ file, sheet }) => [`tiles/${region}/${file}`, sheet])),
    files: tilesetFile(`${region}-props`, {
      objectalignment: 'bottom',
      columns: 0,
      grid: { orientation: 'orthogonal', width: 1, height: 1 },
      tilewidth: Math.max(...all.map(({ sheet }) => sheet.w)),
      tileheight: Math.max(...all.map(({ sheet }) => sheet.h)),
      tilecount: all.length,
      tiles: all.map(({ file, sheet, animation }, id) => ({
        id,
        image: `../../assets/tiles/${region}/${file}.png`,
        imagewidth: sheet.w,
        imageheight: sheet.h,
        animation,
      })),
    }),
  };
}
