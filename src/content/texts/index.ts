import { battle } from './battle';
import { bew } from './bew';
import { courtyard } from './courtyard';
import { editor } from './editor';
import { kingdom } from './kingdom';
import { menu } from './menu';
import { morning } from './morning';
import { road } from './road';
import { shell } from './shell';
import { storage } from './storage';
import type { table } from './table';

export const TEXTS = { shell, road, morning, battle, courtyard, bew, editor, menu, kingdom, storage };

/** The Table's texts come with its code, and are added by `addTexts`. */
type Groups = typeof TEXTS & { table: typeof table };
type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type TextKey = {
  [Group in keyof Groups]: `${Group}.${WithoutPlural<keyof Groups[Group]> & string}`;
}[keyof Groups];
