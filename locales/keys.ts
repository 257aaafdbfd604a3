/** The English files say which texts there are. */
interface Parts {
  battle: typeof import('./en/battle.json');
  bew: typeof import('./en/bew.json');
  bews: typeof import('./en/bews.json');
  cards: typeof import('./en/cards.json');
  classes: typeof import('./en/classes.json');
  court: typeof import('./en/court.json');
  courtyard: typeof import('./en/courtyard.json');
  editor: typeof import('./en/editor.json');
  goods: typeof import('./en/goods.json');
  items: typeof import('./en/items.json');
  keepers: typeof import('./en/keepers.json');
  kingdom: typeof import('./en/kingdom.json');
  language: typeof import('./en/language.json');
  menu: typeof import('./en/menu.json');
  morning: typeof import('./en/morning.json');
  products: typeof import('./en/products.json');
  regions: typeof import('./en/regions.json');
  road: typeof import('./en/road.json');
  sentences: typeof import('./en/sentences.json');
  shell: typeof import('./en/shell.json');
  skills: typeof import('./en/skills.json');
  species: typeof import('./en/species.json');
  storage: typeof import('./en/storage.json');
  table: typeof import('./en/table.json');
}

export type Part = keyof Parts;
type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type TextKey = { [Name in Part]: `${Name}.${WithoutPlural<keyof Parts[Name]> & string}` }[Part];
