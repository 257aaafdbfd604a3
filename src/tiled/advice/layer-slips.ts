import type { RawLayer } from '../file/schemas';
import { makesTerrain, ROLE_NAMES } from '../map/layers';
import type { Layer, TiledMap } from '../map/read-map';
import { advise, findName, nearestName } from '../names';
import { warning } from '../problem';
import { changeLayers, terrainOf, tilesIn, type Reading, type Slip } from './reading';

/** Layers that are ground when their name, their class or their being hidden says otherwise. */
export function findLayerSlips({ map }: Reading): Slip[] {
  return map.layers.flatMap((layer) => misclassed(layer, map) ?? misnamed(layer, map) ?? hidden(layer, map) ?? []);
}

/** The layer itself, or what a group holds, where that has terrain. */
function groundWithin(owner: Layer, map: TiledMap): Layer[] {
  const holds = (group: RawLayer, raw: RawLayer): boolean =>
    raw === group || group.layers.some((child) => holds(child, raw));
  return map.layers.filter(
    (layer) => holds(owner.raw, layer.raw) && makesTerrain(layer) && tilesIn(layer, map).some(terrainOf),
  );
}

function misclassed(layer: Layer, map: TiledMap): Slip | undefined {
  const written = layer.raw.class;
  if (!written.trim() || findName(written, ROLE_NAMES)) return undefined;
  const problem = warning(layer.place, `no layer class "${written}". ${advise(written, ROLE_NAMES)}`);
  const ground = nearestName(written, ROLE_NAMES) ? groundWithin(layer, map) : [];
  return { problem, mend: ground.length > 0 ? changeLayers(ground, { role: 'scenery' }) : undefined };
}

/** A slip of the finger, or a name such as "cover 2" or "Copy of cover". */
function misnamed(layer: Layer, map: TiledMap): Slip | undefined {
  const { name } = layer.raw;
  const role = nearestName(name, ROLE_NAMES) ?? name.split(/\P{L}+/u).find((word) => findName(word, ROLE_NAMES));
  const ground = role ? groundWithin(layer, map) : [];
  if (!role || ground.length === 0) return undefined;
  const message = `its tiles are real ground. Did you mean "${role.toLowerCase()}"? Make that its whole name, or its class.`;
  return { problem: warning(layer.place, message), mend: changeLayers(ground, { role: 'scenery' }) };
}

function hidden(layer: Layer, map: TiledMap): Slip | undefined {
  const ground = layer.raw.visible ? [] : groundWithin(layer, map);
  if (ground.length === 0) return undefined;
  const message =
    'it is hidden, but its tiles are still solid, or whatever their class says. Delete it, or give it the class "scenery". ' +
    'For ground that is meant to be unseen, show it at opacity 0.';
  return { problem: warning(layer.place, message), mend: changeLayers(ground, { role: 'scenery' }) };
}
