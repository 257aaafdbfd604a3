import { mapValues } from '../../../../src/rules/common/lists';
import type { Pack } from '../lib/pack';
import type { Sheet } from '../lib/sheet';
import { named } from '../people/named';
import { FOOTING_SCENE, preview, type Scene } from './preview';
import { propCollection, type Picture, type Tileset } from './tileset';

interface RegionArt {
  tiles: Tileset;
  /** A prop's place here is its tile id. */
  props: Record<string, () => Picture>;
  bakery: Sheet;
  tavern: Sheet;
  backdrop: Record<string, Sheet>;
  life: NonNullable<Pack['sprites']>;
  scenes: Record<string, Scene>;
}

export function regionPack(name: string, art: RegionArt): Pack {
  const sprites = {
    'building/bakery': art.bakery,
    'building/tavern': art.tavern,
    ...art.backdrop,
    ...named({ life: art.life }),
  };
  const props = mapValues(art.props, (draw) => draw());
  const [tiles, collection] = [art.tiles.output(), propCollection(name, props)];
  return {
    sprites,
    images: { ...tiles.images, ...collection.images },
    files: { ...tiles.files, ...collection.files },
    previews: mapValues({ ...art.scenes, footing: FOOTING_SCENE }, (scene) =>
      preview(name, art.tiles, { ...sprites, ...props }, scene),
    ),
  };
}

export function fieldPack(name: string, ground: Sheet, pad: Sheet): Pack {
  const staged = ground.crop(0, 0, ground.w, ground.h).stamp(pad, 190, 216).stamp(pad, 370, 176);
  return { sprites: { [`field/${name}`]: ground, [`field/${name}Pad`]: pad }, previews: { staged } };
}
