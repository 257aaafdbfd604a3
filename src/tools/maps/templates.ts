import { TEMPLATES } from '../../rules/road/classes';
import type { PicturedTemplate } from '../../rules/road/kind';
import { TILE } from '../../rules/road/level';
import type { Size } from '../../rules/road/space';

const TEMPLATES_FOLDER = 'maps/templates';
export const THINGS_TILESET = 'maps/tilesets/things.tsj';
export const THINGS_PICTURES = 'assets/tiles/things';

export interface Pictured extends Omit<PicturedTemplate, 'variants'> {
  class: string;
  properties?: Record<string, boolean | number | string>;
}

/** Every template that is a picture, by its name. */
export const PICTURED: Readonly<Record<string, Pictured>> = Object.fromEntries(
  TEMPLATES.flatMap(([name, template]) => {
    if ('tiles' in template) return [];
    const { variants, ...usual } = template;
    return Object.entries({ [name]: {}, ...variants }).map(([each, own]) => [each, { ...usual, ...own, class: name }]);
  }),
);

/**
 * The tileset of pictures and every template, as JSON by path. Maps count in the tileset, so a picture keeps the id
 * that `ids` has for it.
 */
export function templateFiles(sizeOf: (name: string) => Size, ids: ReadonlyMap<string, number>): Map<string, object> {
  const files = new Map<string, object>();
  const addTemplate = (name: string, object: object, more: object = {}): unknown =>
    files.set(`${TEMPLATES_FOLDER}/${name}.tj`, {
      type: 'template',
      ...more,
      object: { name: '', rotation: 0, visible: true, ...object },
    });

  let lastId = Math.max(-1, ...ids.values());
  const tiles = Object.entries(PICTURED).map(([name, { class: type, properties = {} }]) => {
    const id = ids.get(name) ?? ++lastId;
    const { width, height } = sizeOf(name);
    const tileset = { firstgid: 1, source: fromSibling(THINGS_TILESET) };
    addTemplate(name, { type, gid: id + 1, width, height }, { tileset });
    const image = `../../${THINGS_PICTURES}/${name}.png`;
    return { id, type, image, imagewidth: width, imageheight: height, ...propertiesOf(type, properties) };
  });
  for (const [type, template] of TEMPLATES) {
    if (!('tiles' in template)) continue;
    const [across, down] = template.tiles;
    const [width, height] = [across * TILE, down * TILE];
    const polyline = [
      { x: 0, y: 0 },
      { x: width, y: height },
    ];
    addTemplate(type, template.isLine ? { type, polyline } : { type, width, height });
  }

  return files.set(THINGS_TILESET, {
    type: 'tileset',
    version: '1.8',
    name: 'things',
    objectalignment: 'bottom',
    grid: { orientation: 'orthogonal', width: 1, height: 1 },
    columns: 0,
    margin: 0,
    spacing: 0,
    tilewidth: Math.max(...tiles.map(({ imagewidth }) => imagewidth)),
    tileheight: Math.max(...tiles.map(({ imageheight }) => imageheight)),
    tilecount: tiles.length,
    tiles: tiles.sort((a, b) => a.id - b.id),
  });
}

function fromSibling(path: string): string {
  return path.replace('maps/', '../');
}

function propertiesOf(owner: string, values: Record<string, boolean | number | string>): { properties?: object[] } {
  const properties = Object.entries(values).map(([name, value]) => ({
    name,
    ...(typeof value === 'string'
      ? { type: 'string', propertytype: `${owner}.${name}` }
      : { type: typeof value === 'number' ? 'int' : 'bool' }),
    value,
  }));
  return properties.length > 0 ? { properties } : {};
}
