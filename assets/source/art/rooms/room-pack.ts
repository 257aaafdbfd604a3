import type { Animation, Pack } from '../lib/pack';
import { Sheet, type Point } from '../lib/sheet';
import { stand } from './light';

/** A room and its cast, with a preview in which each stands where it belongs. */
export function roomPack(room: Sheet, cast: Record<string, Sheet | Animation>, places: Record<string, Point[]>): Pack {
  const staged = room.crop(0, 0, room.w, room.h);
  for (const [name, points] of Object.entries(places)) {
    const sprite = cast[name]!;
    for (const [x, y] of points) stand(staged, sprite instanceof Sheet ? sprite : sprite.frames[0]!, x, y);
  }
  return { sprites: { ...cast, room }, previews: { staged } };
}
