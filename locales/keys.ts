import type battle from './en/battle.json';
import type bew from './en/bew.json';
import type bews from './en/bews.json';
import type cards from './en/cards.json';
import type classes from './en/classes.json';
import type court from './en/court.json';
import type courtyard from './en/courtyard.json';
import type editor from './en/editor.json';
import type goods from './en/goods.json';
import type items from './en/items.json';
import type keepers from './en/keepers.json';
import type kingdom from './en/kingdom.json';
import type language from './en/language.json';
import type menu from './en/menu.json';
import type morning from './en/morning.json';
import type products from './en/products.json';
import type regions from './en/regions.json';
import type road from './en/road.json';
import type sentences from './en/sentences.json';
import type shell from './en/shell.json';
import type skills from './en/skills.json';
import type species from './en/species.json';
import type storage from './en/storage.json';
import type table from './en/table.json';

/** The English files say which texts there are. */
interface Parts {
  battle: typeof battle;
  bew: typeof bew;
  bews: typeof bews;
  cards: typeof cards;
  classes: typeof classes;
  court: typeof court;
  courtyard: typeof courtyard;
  editor: typeof editor;
  goods: typeof goods;
  items: typeof items;
  keepers: typeof keepers;
  kingdom: typeof kingdom;
  language: typeof language;
  menu: typeof menu;
  morning: typeof morning;
  products: typeof products;
  regions: typeof regions;
  road: typeof road;
  sentences: typeof sentences;
  shell: typeof shell;
  skills: typeof skills;
  species: typeof species;
  storage: typeof storage;
  table: typeof table;
}

export type Part = keyof Parts;
type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type TextKey = { [Name in Part]: `${Name}.${WithoutPlural<keyof Parts[Name]> & string}` }[Part];
