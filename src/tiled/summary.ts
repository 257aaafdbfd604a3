import { withoutFlags } from './map/gid';
import type { TiledMap } from './map/read-map';

interface MapSummary {
  file: string;
  tileLayers: { name: string; tiles: number; flipped: number }[];
  objects: { id: number; class: string; x: number; y: number }[];
}

export function summarise({ file, layers }: TiledMap): MapSummary {
  const tileLayers = layers.flatMap(({ raw, grid }) => {
    if (!grid) return [];
    const painted = grid.gids.filter((gid) => withoutFlags(gid) !== 0);
    return {
      name: raw.name,
      tiles: painted.length,
      flipped: painted.filter((gid) => gid !== withoutFlags(gid)).length,
    };
  });
  const objects = layers
    .flatMap((layer) => layer.objects)
    .map((object) => ({ id: object.id, class: object.class, x: object.x, y: object.y }));
  return { file, tileLayers, objects: objects.sort((a, b) => a.id - b.id) };
}
