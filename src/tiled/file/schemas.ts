import { z } from 'zod';
import { LIMITS } from '../limits';

// The parts of Tiled's JSON that matter here; other fields are dropped. XML is put in the same shape first, with its
// numbers still as text, which is why these coerce.

const FARTHEST = 2 ** 31;
const number = z.coerce.number().min(-FARTHEST).max(FARTHEST);
const whole = number.int();
const size = z.coerce.number().int().nonnegative();
const pixels = size.max(LIMITS.pixelsASide, `past the limit of ${LIMITS.pixelsASide} pixels`);
const gid = size.max(0xffffffff);
const yesOrNo = z.union([z.boolean(), z.stringbool(), z.number().transform(Boolean)]);
const text = z.string().default('');
const colour = z.string().regex(/^#?([0-9a-f]{2})?[0-9a-f]{6}$/i, 'it must be a colour such as #ff8800');
const list = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const Property = z.object({ name: z.string(), value: z.unknown().optional() });
export type Property = z.infer<typeof Property>;

const properties = list(Property).refine(
  ({ length }) => length <= LIMITS.properties,
  `past the limit of ${LIMITS.properties} properties`,
);

/** Tiled 1.9 wrote `class` where every other version writes `type`. */
const classed = { type: text, class: text, properties };

const image = { image: text, imagewidth: size.optional(), imageheight: size.optional() };
const points = z.array(z.object({ x: number, y: number })).optional();

/** What an object leaves out comes from its template, so nothing here has a default that would hide it. */
const RawObject = z.object({
  ...classed,
  id: size.default(0),
  x: number.default(0),
  y: number.default(0),
  template: text,
  gid: gid.optional(),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  opacity: number.optional(),
  visible: yesOrNo.optional(),
  polygon: points,
  polyline: points,
  point: z.unknown().optional(),
  ellipse: yesOrNo.optional(),
  capsule: yesOrNo.optional(),
  text: z.unknown().optional(),
});
export type RawObject = z.infer<typeof RawObject>;

const RawTile = z.object({
  ...classed,
  ...image,
  id: size,
  x: size.default(0),
  y: size.default(0),
  width: size.optional(),
  height: size.optional(),
  animation: list(z.object({ tileid: size, duration: size })),
  objectgroup: z.object({ objects: list(RawObject) }).optional(),
});
export type RawTile = z.infer<typeof RawTile>;

export const RawTileset = z.object({
  ...image,
  name: text,
  tilewidth: pixels,
  tileheight: pixels,
  margin: size.default(0),
  spacing: size.default(0),
  transparentcolor: colour.optional(),
  tileoffset: z.object({ x: whole.default(0), y: whole.default(0) }).default({ x: 0, y: 0 }),
  objectalignment: text,
  tilerendersize: text,
  fillmode: text,
  tiles: list(RawTile),
});
export type RawTileset = z.infer<typeof RawTileset>;

/** It names a file in `source`, or else holds the fields of a tileset. */
const TilesetEntry = z.looseObject({ firstgid: gid.min(1), source: text });
export type TilesetEntry = z.infer<typeof TilesetEntry>;

export const RawTemplate = z.object({ object: RawObject, tileset: TilesetEntry.optional() });

/** Cells are checked as they are unpacked, after the limits. */
const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)]).default([]);
const Chunk = z.object({ x: whole.default(0), y: whole.default(0), width: size, height: size, data });
export type Chunk = z.infer<typeof Chunk>;

const LayerFields = z.object({
  ...Chunk.shape,
  ...image,
  type: z.string(),
  name: text,
  class: text,
  width: size.default(0),
  height: size.default(0),
  visible: yesOrNo.default(true),
  opacity: number.default(1),
  tintcolor: colour.optional(),
  mode: text,
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  encoding: text,
  compression: text,
  chunks: list(Chunk),
  draworder: text,
  objects: list(RawObject),
  transparentcolor: colour.optional(),
  repeatx: yesOrNo.default(false),
  repeaty: yesOrNo.default(false),
});
export type RawLayer = z.infer<typeof LayerFields> & { layers: RawLayer[] };
const RawLayer: z.ZodType<RawLayer> = LayerFields.extend({ layers: list(z.lazy(() => RawLayer)) });

export const RawMap = z.object({
  orientation: z.literal('orthogonal', {
    error: ({ input }) =>
      `only orthogonal maps can be read, and this one is ${typeof input === 'string' ? input : 'of no known kind'}`,
  }),
  class: text,
  properties,
  infinite: yesOrNo.default(false),
  width: z.coerce.number().int().default(0),
  height: z.coerce.number().int().default(0),
  tilewidth: pixels.min(1),
  tileheight: pixels.min(1),
  backgroundcolor: z.string().catch(''),
  renderorder: z.string().default('right-down'),
  parallaxoriginx: number.default(0),
  parallaxoriginy: number.default(0),
  tilesets: list(TilesetEntry),
  layers: list(RawLayer),
});
export type RawMap = z.infer<typeof RawMap>;
