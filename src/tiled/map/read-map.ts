import { measureLayer, readGrid, type Grid } from '../file/cells';
import { parseDocument, parseFields } from '../file/document';
import type { ReadFile } from '../file/paths';
import { RawMap, type RawObject } from '../file/schemas';
import { checkArea } from '../limits';
import { attempt, error, hasErrors, Refusal, type Whereabouts, type Problem } from '../problem';
import { flattenLayers, type FlatLayer } from './layers';
import { LinkedFiles } from './linked-files';
import { describeMissing } from './missing';
import { resolveObject, type MapObject } from './objects';
import type { ListedTileset } from './tiles';

export interface Layer extends FlatLayer {
  place: Whereabouts;
  /** Only a tile layer has one. */
  grid: Grid | undefined;
  objects: MapObject[];
}

/** A map of any tile size and any classes, with nothing left to unpack or look up in another file. */
export interface TiledMap extends Omit<RawMap, 'layers' | 'tilesets'> {
  file: string;
  tilesets: ListedTileset[];
  /** Flattened, in file order. */
  layers: Layer[];
}

/**
 * Reads a map with its tilesets and templates, but not its images. After an error in one of those or in a layer it
 * still gives the rest of the map, so that every problem can be told at once.
 */
export async function readMap(file: string, readFile: ReadFile, problems: Problem[]): Promise<TiledMap | undefined> {
  const bytes = await readFile(file);
  if (!bytes) {
    problems.push(error({ file }, 'there is no such file.'));
    return undefined;
  }
  const raw = attempt({ file }, problems, () => parseFields(RawMap, parseDocument(bytes, 'map')));
  if (!raw) return undefined;

  const flat = flattenLayers(raw.layers).map((layer) => ({ ...layer, place: { file, layer: layer.path } }));
  const tooLarge = checkLimits(raw, flat, file);
  problems.push(...tooLarge);
  if (hasErrors(tooLarge)) return undefined;

  const placeOf = (object: RawObject, layer: FlatLayer): Whereabouts => ({
    file,
    layer: layer.path,
    object: { id: object.id, class: '' },
    tile: {
      x: Math.floor((object.x + layer.offset.x) / raw.tilewidth),
      y: Math.floor((object.y + layer.offset.y) / raw.tileheight),
    },
  });
  const linked = new LinkedFiles(readFile, problems);
  const listing = linked.listTilesets(raw.tilesets, file);
  const readObject = async (object: RawObject, layer: FlatLayer): Promise<MapObject> => {
    const place = placeOf(object, layer);
    const template = object.template ? await linked.template(object.template, place) : undefined;
    return resolveObject(object, template, await listing, place);
  };
  const readLayer = async (layer: FlatLayer & { place: Whereabouts }): Promise<Layer> => ({
    ...layer,
    grid: isTileLayer(layer) ? attempt(layer.place, problems, () => readGrid(layer.raw, raw.infinite)) : undefined,
    objects: await Promise.all(layer.raw.objects.map((object) => readObject(object, layer))),
  });
  const [tilesets, layers] = await Promise.all([listing, Promise.all(flat.map(readLayer))]);
  const [lost] = linked.missing;
  if (lost && linked.isAstray && !readFile.isConfined && !(await readFile.twinOf?.(lost.path))) {
    const message = `none of its ${linked.missing.length} tilesets and templates is where it says, such as ${lost.path}. Was the map moved? Put it back, and move it with Tiled's File › Save As, which mends the paths.`;
    problems.push(error({ file }, message));
    return undefined;
  }
  problems.push(...(await describeMissing(linked.missing, readFile, error)));
  return { ...raw, file, tilesets, layers };
}

function isTileLayer(layer: FlatLayer): boolean {
  return layer.raw.type === 'tilelayer';
}

function checkLimits(raw: RawMap, layers: readonly FlatLayer[], file: string): Problem[] {
  const problems: Problem[] = [];
  attempt({ file }, problems, () => {
    if (!raw.infinite && Math.min(raw.width, raw.height) < 1) throw new Refusal('the map has no width or no height.');
    if (!raw.infinite) checkArea(raw);
    for (const layer of layers.filter(isTileLayer)) {
      attempt({ file, layer: layer.path }, problems, () => measureLayer(layer.raw, raw.infinite));
    }
  });
  return problems;
}
