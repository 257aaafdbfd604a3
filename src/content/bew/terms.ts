import type { CardKind, Stat } from '../../rules/bew';
import type { TextKey } from '../../rules/common/text-key';

export const STAT_NAMES: Record<Stat, TextKey> = {
  atk: 'bews.stat.atk',
  spd: 'bews.stat.spd',
  acc: 'bews.stat.acc',
  rst: 'bews.stat.rst',
  def: 'bews.stat.def',
  crit: 'bews.stat.crit',
};

export const CARD_KINDS: Record<CardKind, { name: TextKey; use: TextKey }> = {
  item: {
    name: 'cards.kind.item.name',
    use: 'cards.kind.item.use',
  },
  map: {
    name: 'cards.kind.map.name',
    use: 'cards.kind.map.use',
  },
  response: {
    name: 'cards.kind.response.name',
    use: 'cards.kind.response.use',
  },
};
