import type { TextKey } from '../../platform/language';
import type { Art } from '../../ui/art';

type Introduced<Key = TextKey> = Key extends `menu.counter${infer Who}` ? Who : never;

/** Someone's page in the picture book. */
export interface BookPage {
  /** The end of the page's three texts: `menu.nameBaker`, `menu.doesBaker` and `menu.counterBaker`. */
  texts: Introduced;
  /** On the card. */
  still: Art;
  /** In the page's picture. */
  acting: Art;
  /** How high a flier is there, in pixels. */
  aloft?: number;
  /** What the knight does about it there. */
  answer: 'jump' | 'attack' | 'give' | 'run' | 'chase' | 'thrust' | 'idle';
}
