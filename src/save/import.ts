import { z } from 'zod';
import { refuse } from '../rules/common/outcome';
import type { Database } from './database';
import { openEnvelope } from './envelope';
import { type Holdings, PROGRESS_FILE } from './export';
import type { Format } from './formats';
import { parseJson } from './json';
import { GAME_SCOPE } from './scopes';
import { Store } from './store';

/** Compare a file's size with this before reading it. Three finished games are well under a tenth of it. */
export const LARGEST_PROGRESS_BYTES = 20_000_000;

const Heading = z.object({ format: z.literal(PROGRESS_FILE.format), version: z.int().positive() });
const Records = z.record(z.string(), z.unknown());
const ProgressFile = Heading.extend({ date: z.iso.datetime(), records: Records, unsaved: Records });

/** The formats to take, given the keys that there are. */
type FormatsAmong = (keys: readonly string[]) => readonly Format<unknown>[];

export interface Parts {
  /** By key, migrated and checked. */
  values: Map<string, unknown>;
  /** The keys whose records are there but cannot be read. */
  damaged: string[];
  later: string[];
}

export interface Progress extends Parts {
  date: Date;
}

type ProgressReason = 'otherFile' | 'damagedFile' | 'laterFile';
type ProgressReading = { ok: true; progress: Progress } | { ok: false; reason: ProgressReason };

/** What is unsaved wins over what is stored. */
export function partsOf({ records, unsaved }: Holdings, formatsAmong: FormatsAmong): Parts {
  const parts: Parts = { values: new Map(), damaged: [], later: [] };
  for (const format of formatsAmong(Object.keys({ ...records, ...unsaved }))) {
    const copies = [unsaved[format.key], records[format.key]].filter((copy) => copy !== undefined);
    const readings = copies.map((copy) => openEnvelope(format, copy));
    const good = readings.find((reading) => reading.ok);
    if (good) parts.values.set(format.key, good.value);
    else if (readings.some((reading) => !reading.ok && reading.reason === 'later')) parts.later.push(format.key);
    else if (copies.length > 0) parts.damaged.push(format.key);
  }
  return parts;
}

/** Takes the records of these formats from a progress file, and no others. */
export function readProgress(text: string, formatsAmong: FormatsAmong): ProgressReading {
  const data = parseJson(text);
  const heading = Heading.safeParse(data).data;
  if (!heading) return refuse(text.includes(PROGRESS_FILE.format) ? 'damagedFile' : 'otherFile');
  if (heading.version > PROGRESS_FILE.version) return refuse('laterFile');
  const file = ProgressFile.safeParse(data).data;
  if (!file) return refuse('damagedFile');

  const progress = { date: new Date(file.date), ...partsOf(file, formatsAmong) };
  if (progress.later.length > 0) return refuse('laterFile');
  return progress.values.size > 0 ? { ok: true, progress } : refuse('damagedFile');
}

/**
 * Writes all the values or none, and sets aside an unreadable record that is in the way. No open tab can write over
 * them, this one included. It throws a `StoreFailure`.
 */
export function importProgress(database: Database, { values }: Progress, formatsAmong: FormatsAmong): Promise<void> {
  const ignore = (): void => undefined;
  const store = new Store({ scope: GAME_SCOPE, database, live: [], adopt: ignore, onTrouble: ignore });
  return store.rewrite([...values.keys()], (draft) => {
    for (const format of formatsAmong([...values.keys()]))
      if (values.has(format.key)) draft.put(format, '', values.get(format.key));
  });
}
