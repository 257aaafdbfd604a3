import type { Stop } from '../../rules/table';

/** Each skill comes twice. The foes are the rare, the giants and the four secret species. */
export const STOPS: readonly Stop[] = [
  { id: 'nest', region: 'meadow', skill: 'waiting', foe: 'harpim', prize: { id: 'basket', item: 'orbeReforcado' } },
  { id: 'ford', region: 'meadow', skill: 'asking', foe: 'siribre', prize: { id: 'oar', item: 'escudo' } },
  { id: 'orchard', region: 'meadow', skill: 'sharing', foe: 'touraco', prize: { id: 'mango', item: 'pocaoGrande' } },
  {
    id: 'market',
    region: 'town',
    skill: 'choosing',
    foe: 'ratazao',
    prize: { id: 'compass', item: 'orbeReforcado' },
    ways: [
      { id: 'roofs', item: 'reroll' },
      { id: 'canal', item: 'pocaoGrande' },
    ],
  },
  { id: 'belfry', region: 'town', skill: 'again', foe: 'camalero', prize: { id: 'bell', item: 'reroll' } },
  { id: 'lilies', region: 'marsh', skill: 'waiting', foe: 'regiana', prize: { id: 'lily', item: 'pena' } },
  { id: 'mist', region: 'marsh', skill: 'asking', foe: 'boitata', prize: { id: 'lantern', item: 'orbeRaro' } },
  { id: 'kitchen', region: 'marsh', skill: 'sharing', foe: 'cucaldeira', prize: { id: 'ladle', item: 'pocaoGrande' } },
  {
    id: 'cave',
    region: 'mountain',
    skill: 'choosing',
    foe: 'mapingua',
    prize: { id: 'crystal', item: 'cristal' },
    ways: [
      { id: 'bridge', item: 'pena' },
      { id: 'cart', item: 'orbeRaro' },
    ],
  },
  { id: 'summit', region: 'mountain', skill: 'again', foe: 'uirapuru', prize: { id: 'feather', item: 'orbeRaro' } },
];
