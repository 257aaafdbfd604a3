import { locale } from '../../platform/language';
import type { Campaign } from '../../rules/campaign/campaign';
import { KINGDOM, type Pack } from '../../rules/campaign/pack';
import type { Shelved } from '../../save/pack-shelf';
import { packTitle } from '../../views/packs/library';
import { decodePicture } from '../../views/packs/picture';
import type { App } from '../../views/scene/game-scene';

export const THUMBNAIL = { width: 64, height: 36 };

/** A row of the library. */
export interface Entry {
  id: string;
  title: string;
  /** `absent` is a game whose pack is not here, and `damaged` a kept zip that no longer opens. */
  kind: 'served' | 'kept' | 'absent' | 'damaged';
  pack?: Pack;
  campaign?: Campaign;
  thumbnail?: HTMLCanvasElement;
}

/** The designer's folder first, then the kept packs by title, then what cannot be played. */
export async function entriesOf(kept: readonly Shelved[], { games, levels: { served } }: App): Promise<Entry[]> {
  const progress = games.saves?.packs;
  const entries = new Map<string, Entry>();
  const add = async (id: string, kind: Entry['kind'], pack?: Pack, picture?: Uint8Array): Promise<void> => {
    const [title, campaign] = [pack ? packTitle(pack) : id, progress?.get(id)?.campaign];
    entries.set(id, { id, kind, title, pack, campaign, thumbnail: await decodePicture(picture, THUMBNAIL) });
  };
  for (const [id, { campaign }] of progress ?? []) if (campaign) await add(id, 'absent');
  for (const { id, card } of kept) await add(id, card ? 'kept' : 'damaged', card?.pack, card?.picture);
  if (served) {
    const { id, picture = KINGDOM } = served.pack;
    await add(id, 'served', served.pack, picture === KINGDOM ? undefined : await served.readFile(picture));
  }
  const rank = ({ kind }: Entry): number => ['served', 'kept', 'damaged', 'absent'].indexOf(kind);
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return [...entries.values()].sort((a, b) => rank(a) - rank(b) || compare(a.title, b.title));
}
