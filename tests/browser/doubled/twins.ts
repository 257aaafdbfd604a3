import { normalizePath, type Plugin } from 'vite';

/** The end of a twin's id. It shares its original's texts and art. */
export const TWIN = 'Twin';
/** Added to a twin's number, which so needs a long team code. */
export const TWIN_ROWS = 100;

export const withTwins = (ids: string[]) => [...ids, ...ids.map((id) => id + TWIN)];

const table = (name: string) =>
  `for (const [id, row] of Object.entries(${name})) Object.assign(${name}, { [id + '${TWIN}']: row });`;
const list = (name: string) =>
  `${name}.push(...${name}.map((row) => ({ ...row, id: row.id + '${TWIN}', ...(row.number && { number: row.number + ${TWIN_ROWS} }) })));`;
const original = `(name) => name.replaceAll('${TWIN}', '')`;

/** What is added to the end of each module. */
const ENDINGS: Record<string, string> = {
  'content/monstrinhomon/species.ts': table('SPECIES'),
  'content/monstrinhomon/items.ts': table('ITEMS'),
  'content/road.ts': table('GOODS'),
  'content/table/index.ts': table('TABLE.keepsakes'),
  'content/bew/races.ts': list('RACES'),
  'content/bew/cards.ts': list('CARDS'),
  'content/bew/keepers.ts': list('KEEPERS'),
  'views/road/kinds.ts': table('VIEWS'),
  'ui/art-name.ts': `artFor = ${original};`,
  'ui/art.ts': `const loadOriginals = loadAtlases;
    loadAtlases = (game, atlases) => loadOriginals(game, atlases.map(${original}));`,
};

/** The pack's mornings once more, after the last. It comes first in its module, which reads the pack at once. */
const MORE_MORNINGS = `{
  const mornings = shipped.stops.filter(({ errand }) => !errand);
  shipped.stops.push(...mornings.map((stop, index) => ({
    ...stop,
    id: stop.id + '${TWIN}',
    number: stop.number + mornings.length,
    after: [index > 0 ? mornings[index - 1].id + '${TWIN}' : mornings.at(-1).id],
    at: undefined,
  })));
  for (const stop of mornings) stop.ending = false;
}`;
const CAMPAIGN_MODULE = 'content/campaign.ts';

/** Gives every row of the content a twin. The build fails if a module has moved, so no list goes undoubled unseen. */
export function twins(): Plugin {
  const waiting = new Set([...Object.keys(ENDINGS), CAMPAIGN_MODULE]);
  return {
    name: 'twins',
    enforce: 'post',
    transform(code, id) {
      const module = normalizePath(id).split('/src/').at(-1)!;
      if (!waiting.delete(module)) return null;
      return module === CAMPAIGN_MODULE ? `${MORE_MORNINGS}\n${code}` : `${code}\n${ENDINGS[module]}`;
    },
    buildEnd() {
      if (waiting.size > 0) this.error(`Not doubled: ${[...waiting]}`);
    },
  };
}
