// From the rows of a manifest to the graph of stops.
import type { MapFacts, Stop } from '../../rules/campaign/pack';
import { at } from '../../rules/common/lists';
import { folded } from '../file/paths';
import { advise } from '../names';
import { LINES, nameRow, type Row } from './manifest';

/** A row whose map has been found. */
export interface MappedRow extends Row {
  id: string;
  file: string;
  facts: MapFacts;
  /** False when the map is broken, so that its secrets are not known. */
  isRead: boolean;
}

/** Fills in the defaults. `complain` hears each thing that would leave a stop or the ending out of reach. */
export function linkStops(rows: readonly MappedRow[], complain: (message: string) => void): Stop[] {
  const mornings = rows.filter(({ errand }) => !errand);
  const isEndingMarked = rows.some(({ ending }) => ending);
  const stops = rows.map((row, index): Stop => {
    const complainOfRow = (message: string): void => complain(`${nameRow(index, row.map)}: ${message}`);
    const { id, file, facts, errand = false, foundBy, times = [], at: place, teamLevel } = row;
    const usual = rows.slice(0, index).findLast((earlier) => !earlier.errand);
    const after = row.after ? findRows(row.after, rows, complainOfRow) : usual ? [usual] : [];
    const lines = LINES.flatMap((line) => (row[line] ? [[line, row[line]] as const] : []));
    for (const message of mistakesIn(row, after, rows)) complainOfRow(message);
    return {
      ...facts,
      id,
      file,
      number: mornings.indexOf(row) + 1,
      errand,
      after: after.map((earlier) => earlier.id),
      foundBy,
      times,
      at: place && [Math.round(place[0]), Math.round(place[1])],
      teamLevel,
      ending: row.ending ?? (!isEndingMarked && row === mornings.at(-1)),
      ...(lines.length > 0 && { lines: Object.fromEntries(lines) }),
    };
  });
  if (mornings.length === 0) complain('every stop is an errand. A pack needs a morning.');
  else if (!stops.some(({ ending }) => ending)) complain('no stop ends the story. Give one "ending": true.');
  // Namesakes would seem to wait for themselves.
  if (new Set(rows.map(({ id }) => id)).size === rows.length) for (const message of circlesIn(stops)) complain(message);
  return stops;
}

/** A stop may be named by its file, too. */
function findRows(names: string[], rows: readonly MappedRow[], complain: (message: string) => void): MappedRow[] {
  const found = names.flatMap((name) => {
    const wanted = folded(name);
    const row = rows.find(({ id, map }) => folded(id) === wanted || folded(map) === wanted);
    const ids = rows.map(({ id }) => id);
    if (!row) complain(`"after" names "${name}", and there is no such stop. ${advise(name, ids)}`);
    return row ?? [];
  });
  return [...new Set(found)];
}

function* mistakesIn(row: MappedRow, after: readonly MappedRow[], rows: readonly MappedRow[]): Generator<string> {
  const { id, errand, foundBy, times, ending } = row;
  const namesake = rows.findIndex((other) => folded(other.id) === folded(id));
  if (at(rows, namesake) !== row)
    yield `its id "${id}" is taken by ${nameRow(namesake, at(rows, namesake).map)}. Each stop needs a file name of its own.`;
  // Records are kept in plain objects, by id.
  if (id === '' || id in Object.prototype) yield `a stop cannot be called "${id}". Rename its file.`;
  if (errand && ending) yield 'an errand cannot be the ending.';
  if (!errand) {
    if (times || foundBy) yield `only an errand has "${times ? 'times' : 'foundBy'}". Add "errand": true.`;
    for (const earlier of after.filter((other) => other.errand))
      yield `a morning cannot come after the errand "${earlier.id}", since the story needs no errand.`;
  } else if (foundBy && (row.after ?? after).length !== 1) {
    yield '"foundBy" needs exactly one stop in "after": the one that holds the Secret.';
  } else if (foundBy && after[0]?.isRead && !after[0].facts.secrets.includes(foundBy)) {
    const { secrets } = after[0].facts;
    const held = secrets.length > 0 ? `Its Secrets are ${secrets.map((each) => `#${each}`).join(', ')}` : 'It has none';
    yield `it can never be reached: "${after[0].id}" has no Secret #${foundBy}. ${held}.`;
  }
}

/** Names each circle once, with the stops that it keeps closed. */
function* circlesIn(stops: readonly Stop[]): Generator<string> {
  let waiting = [...stops];
  const dropOpened = (): Stop[] => {
    const opened = waiting.filter(({ after }) => !waiting.some(({ id }) => after.includes(id)));
    waiting = waiting.filter((stop) => !opened.includes(stop));
    return opened.length > 0 ? [...opened, ...dropOpened()] : [];
  };
  const quoted = (list: readonly Stop[]): string[] => list.map(({ id }) => `"${id}"`);
  dropOpened();
  while (waiting.length > 0) {
    const walked: Stop[] = [];
    let stop = at(waiting, 0);
    while (!walked.includes(stop)) {
      walked.push(stop);
      const { after } = stop;
      stop = waiting.find(({ id }) => after.includes(id)) ?? stop;
    }
    const circle = walked.slice(walked.indexOf(stop));
    waiting = waiting.filter((other) => !circle.includes(other));
    const behind = dropOpened();
    const loss = behind.length > 0 ? ` Nor can ${quoted(behind).join(', ')} be reached.` : '';
    yield `${quoted([...circle, stop]).join(' comes after ')}, so that circle never opens.${loss}`;
  }
}
