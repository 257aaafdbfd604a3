import { t, type TextKey } from '../../../platform/language';
import type { Stop } from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';

export function stopName({ id }: Stop): string {
  return t(`journey.stop.${id}` as TextKey);
}

export function prizeName({ prize }: Stop): string {
  return t(`journey.prize.${prize.id}` as TextKey);
}

export function prizeArt({ prize }: Stop): Art {
  return artFor(`journey:prize/${prize.id}`);
}

export function wayName(id: string): string {
  return t(`journey.way.${id}` as TextKey);
}
