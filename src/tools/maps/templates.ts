import { CLASSES } from '../../rules/road/classes';
import { TILE } from '../../rules/road/level';
import type { Size } from '../../rules/road/space';

const TEMPLATES_FOLDER = 'maps/templates';
export const THINGS_TILESET = 'maps/tilesets/things.tsj';
export const THINGS_PICTURES = 'assets/tiles/things';

interface Template {
  /** Its name, unless it is a second template of a class. */
  class?: string;
  properties?: Record<string, boolean | number>;
}

/** A tile object that shows a frame of the game's own art, as `atlas:frame`. */
export interface Pictured extends Template {
  art: string;
  /** The art faces right, and people face left until they are flipped. */
  turned?: true;
  /** The game puts its middle, and not its foot, at the object's. */
  floats?: true;
}

export const PICTURED: Readonly<Record<string, Pictured>> = {
  Start: { art: 'people:knight/idle/0' },
  Bakery: { art: 'meadow:building/bakery' },
  Tavern: { art: 'meadow:building/tavern' },
  Fountain: { art: 'things:fountain/flowing/0' },
  Sign: { art: 'things:sign' },
  Coin: { art: 'things:coin/spin/0', floats: true },
  BigCoin: { class: 'Coin', art: 'things:coin/big/0', floats: true, properties: { value: 5 } },
  Chest: { art: 'things:chest/closed' },
  LockedChest: { class: 'Chest', art: 'things:chest/locked', properties: { locked: true } },
  Target: { art: 'things:target/idle' },
  Beggar: { art: 'people:beggar/idle/0', turned: true },
  Vendor: { art: 'people:vendor/idle/0', turned: true },
  Witch: { art: 'people:witch/idle/0', turned: true },
  Baker: { art: 'hazards:baker/rest/0', turned: true },
  PotionSeller: { art: 'hazards:seller/idle/0', turned: true },
  Wild: { art: 'smalls:capiflor/small/idle/0', turned: true },
  Trainer: { art: 'people:trainer/idle/0', turned: true },
  Boss: { art: 'smalls:touraco/small/idle/0', turned: true },
};

/** Classes that the designer stretches, with the tiles across and down that they begin with. */
const RECTANGLES: Readonly<Record<string, readonly [number, number]>> = {
  Secret: [6, 3],
  Bridge: [6, 1],
  Platform: [3, 1],
  Spring: [2, 1],
  Crumble: [2, 1],
  Updraft: [2, 6],
  Crate: [1, 1],
  Chase: [40, 12],
  Fog: [16, 8],
  Camera: [20, 15],
};

export function classesWithoutTemplate(classes: readonly string[] = Object.keys(CLASSES)): string[] {
  return classes.filter((name) => !(name in PICTURED) && !(name in RECTANGLES));
}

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
  const tiles = Object.entries(PICTURED).map(([name, { class: type = name, properties = {} }]) => {
    const id = ids.get(name) ?? ++lastId;
    const { width, height } = sizeOf(name);
    const tileset = { firstgid: 1, source: fromSibling(THINGS_TILESET) };
    addTemplate(name, { type, gid: id + 1, width, height }, { tileset });
    const image = `../../${THINGS_PICTURES}/${name}.png`;
    return { id, type, image, imagewidth: width, imageheight: height, ...propertiesOf(properties) };
  });
  for (const [type, [across, down]] of Object.entries(RECTANGLES)) {
    addTemplate(type, { type, width: across * TILE, height: down * TILE });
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

function propertiesOf(values: Record<string, boolean | number>): { properties?: object[] } {
  const properties = Object.entries(values).map(([name, value]) => ({
    name,
    type: typeof value === 'number' ? 'int' : 'bool',
    value,
  }));
  return properties.length > 0 ? { properties } : {};
}
