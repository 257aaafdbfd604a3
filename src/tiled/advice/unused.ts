import { kindNamed } from '../level/kinds';
import { railsFollowed } from '../level/rails';
import { FLIP, hasFlag } from '../map/gid';
import { hasParallax } from '../map/layers';
import type { MapObject } from '../map/objects';
import type { Layer, TiledMap } from '../map/read-map';
import { warning, type Problem } from '../problem';

/** These have no picture in the game, so it does not matter how Tiled shows them. */
const UNSEEN: readonly string[] = ['Start', 'Secret', 'Room', 'Camera', 'Rail'];
const FOLLOWERS: readonly string[] = ['Platform', 'Hazard'];

/** Warns of shapes, turns and looks that an object has in Tiled and that the game makes nothing of. */
export function findUnused(map: TiledMap): Problem[] {
  const followed = railsFollowed(map);
  return map.layers.flatMap((layer) => {
    const said = new Map<string, MapObject[]>();
    for (const object of layer.objects) {
      for (const message of unusedIn(object, layer, followed.has(object.id)).filter((one) => one !== false)) {
        if (!said.has(message)) said.set(message, []);
        said.get(message)?.push(object);
      }
    }
    const ofObjects = [...said].map(([message, [first, ...others]]) => {
      const ids = others.slice(0, 5).map(({ id }) => `#${id}`);
      const more = others.length > ids.length ? ` and ${others.length - ids.length} more` : '';
      return warning(
        first?.place ?? layer.place,
        ids.length > 0 ? `${message} So too ${ids.join(', ')}${more}.` : message,
      );
    });
    return [...ofLayer(layer), ...ofObjects];
  });
}

function isSeen(object: MapObject): boolean {
  const kind = kindNamed(object.class);
  return kind !== undefined && !UNSEEN.includes(kind);
}

function ofLayer(layer: Layer): Problem[] {
  const { objects, visible, opacity, tint, place } = layer;
  const seen = objects.some(isSeen);
  return [
    hasParallax(layer) &&
      objects.some((object) => kindNamed(object.class)) &&
      'people and things ignore parallax, so they are not where Tiled shows them. Move them to a layer without it.',
    seen &&
      !visible &&
      'it is hidden, but its people and things are still in the game. Delete those that should not be.',
    seen &&
      (opacity < 1 || tint.some((channel) => channel < 1)) &&
      "the game draws people and things without their layer's opacity and tint.",
  ].flatMap((message) => (message ? warning(place, message) : []));
}

function unusedIn(object: MapObject, layer: Layer, isFollowed: boolean): (string | false)[] {
  const { shape, rotation, gid, visible, opacity } = object;
  const kind = kindNamed(object.class);
  if (kind === 'Rail')
    return [
      Boolean(object.points) && !isFollowed && 'nothing follows it. Link the "rail" of a Platform or a Hazard to it.',
    ];
  if (!kind) {
    const isNote = Boolean(layer.role) || !layer.visible || !visible || shape === 'point';
    if (isNote || isFollowed || gid || shape === 'text' || object.class.trim()) return [];
    const use = object.points ? 'link a "rail" to it' : 'give it a class';
    return [
      `this ${shape} does nothing, and is not drawn. Paint ground with tiles, ${use}, or keep it on a scenery layer as a note.`,
    ];
  }
  const rail =
    object.points && FOLLOWERS.includes(kind) ? ' For a track, draw a separate line and link "rail" to it.' : '';
  return [
    shape !== 'rectangle' && shape !== 'point' && `its ${shape} is not used: the game takes the box round it.${rail}`,
    rotation % 360 !== 0 && 'its rotation is not used: the game takes the upright box round it. Set Rotation to 0.',
    (hasFlag(gid, FLIP.y) || hasFlag(gid, FLIP.diagonal)) &&
      'the game does not turn it over. Only a flip with X counts.',
    isSeen(object) && !visible && 'it is hidden, but still in the game. Delete it if it should not be.',
    isSeen(object) && opacity < 1 && 'the game draws it without its opacity.',
  ];
}
