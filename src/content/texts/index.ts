import type battle from '../../../locales/en/battle.json';
import type bew from '../../../locales/en/bew.json';
import type courtyard from '../../../locales/en/courtyard.json';
import type editor from '../../../locales/en/editor.json';
import type kingdom from '../../../locales/en/kingdom.json';
import type menu from '../../../locales/en/menu.json';
import type morning from '../../../locales/en/morning.json';
import type road from '../../../locales/en/road.json';
import type shell from '../../../locales/en/shell.json';
import type storage from '../../../locales/en/storage.json';
import type table from '../../../locales/en/table.json';

/** The English files say which texts there are. */
interface Parts {
  battle: typeof battle;
  bew: typeof bew;
  courtyard: typeof courtyard;
  editor: typeof editor;
  kingdom: typeof kingdom;
  menu: typeof menu;
  morning: typeof morning;
  road: typeof road;
  shell: typeof shell;
  storage: typeof storage;
  table: typeof table;
}

export type Part = keyof Parts;
type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type TextKey = { [Name in Part]: `${Name}.${WithoutPlural<keyof Parts[Name]> & string}` }[Part];
