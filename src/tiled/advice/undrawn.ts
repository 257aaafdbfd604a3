import { kindNamed } from '../level/kinds';
import { eachPainted } from '../map/geometry';
import { withoutFlags } from '../map/gid';
import { cutTile, imagePath, type ImageSizes } from '../map/images';
import type { Layer, TiledMap } from '../map/read-map';
import { detailsOf, findTile, type Tile } from '../map/tiles';
import { warning, type Problem } from '../problem';

/** The background colours of the game's own maps, which stand in for their skies in Tiled. */
const SKY = /(8cc8ee|4b4070|d983a6)$/i;

/** Warns of what Tiled shows and the game does not. A missing image has a warning of its own. */
export function findUndrawn(map: TiledMap, sizes: ImageSizes): Problem[] {
  const fitted = map.tilesets.flatMap(({ tileset }) =>
    tileset?.fillmode === 'preserve-aspect-fit'
      ? warning({ file: tileset.file }, `the game stretches the tiles of "${tileset.name}", whatever its fill mode.`)
      : [],
  );
  const shown = map.layers.filter((layer) => layer.visible);
  return [
    ...ofBackground(map),
    ...fitted,
    ...shown.flatMap((layer) => [...inLayer(layer, sizes), ...inCells(layer, map, sizes)]),
  ];
}

function ofBackground({ file, backgroundcolor }: TiledMap): Problem[] {
  if (!backgroundcolor || SKY.test(backgroundcolor)) return [];
  const instead = 'Choose a "region", or for a plain colour use an image layer that repeats.';
  return [
    warning({ file }, `the game draws its region's sky, not the background colour ${backgroundcolor}. ${instead}`),
  ];
}

function inLayer({ raw, place, objects }: Layer, sizes: ImageSizes): Problem[] {
  const problems: Problem[] = [];
  if (raw.mode && raw.mode !== 'normal') problems.push(warning(place, `the game has no "${raw.mode}" blend mode.`));
  for (const object of objects.filter((candidate) => candidate.visible && !kindNamed(candidate.class))) {
    if (object.shape === 'text')
      problems.push(warning(object.place, 'the game does not draw text objects. Use a Sign.'));
    if (object.gid && isLost(object.tile, sizes)) problems.push(warning(object.place, 'its tile is in no tileset.'));
  }
  return problems;
}

function inCells(layer: Layer, map: TiledMap, sizes: ImageSizes): Problem[] {
  const checked = new Set<number>();
  const problems: Problem[] = [];
  eachPainted(layer, (gid, x, y) => {
    if (problems.length > 0 || checked.has(gid) || withoutFlags(gid) === 0) return;
    checked.add(gid);
    if (!isLost(findTile(map.tilesets, gid), sizes)) return;
    problems.push(warning({ ...layer.place, tile: { x, y } }, `tile ${withoutFlags(gid)} is in no tileset.`));
  });
  return problems;
}

/** Whether its number lies outside its tileset, as after the image was cropped or the tile removed. */
function isLost(tile: Tile | undefined, sizes: ImageSizes): boolean {
  const image = detailsOf(tile)?.image || tile?.tileset.image;
  if (!tile || !image) return true;
  return sizes.has(imagePath(tile.tileset.file, image)) && !cutTile(tile, sizes);
}
