import { promisifyRequest, type UseStore } from 'idb-keyval';
import { z } from 'zod';
import { refuse } from '../rules/common/outcome';
import { PROGRESS_FILE } from './export';
import { versionOf, type Format } from './formats';
import { parseJson } from './json';
import { asideKey, openEnvelope, revisionOf, type Envelope } from './record';

/** Compare a file's size with this before reading it. Three finished games are well under a tenth of it. */
export const LARGEST_PROGRESS_BYTES = 20_000_000;

const Heading = z.object({ format: z.literal(PROGRESS_FILE.format), version: z.int().positive() });
const Records = z.record(z.string(), z.unknown());
const ProgressFile = Heading.extend({ date: z.iso.datetime(), records: Records, unsaved: Records });

export interface Progress {
  date: Date;
  /** By key, migrated and checked. */
  values: Map<string, unknown>;
  /** The keys whose records are in the file but damaged. */
  damaged: string[];
}

type ProgressReason = 'otherFile' | 'damagedFile' | 'laterFile';
type ProgressReading = { ok: true; progress: Progress } | { ok: false; reason: ProgressReason };

/** Takes the records of these formats from a progress file, and no others. */
export function readProgress(text: string, formats: readonly Format<unknown>[]): ProgressReading {
  const data = parseJson(text);
  const heading = Heading.safeParse(data).data;
  if (!heading) return refuse(text.includes(PROGRESS_FILE.format) ? 'damagedFile' : 'otherFile');
  if (heading.version > PROGRESS_FILE.version) return refuse('laterFile');
  const file = ProgressFile.safeParse(data).data;
  if (!file) return refuse('damagedFile');

  const progress: Progress = { date: new Date(file.date), values: new Map(), damaged: [] };
  for (const format of formats) {
    const copies = [file.unsaved[format.key], file.records[format.key]].filter((copy) => copy !== undefined);
    const readings = copies.map((copy) => openEnvelope(format, copy));
    const good = readings.find((reading) => reading.ok);
    if (good) progress.values.set(format.key, good.value);
    else if (readings.some((reading) => !reading.ok && reading.reason === 'later')) return refuse('laterFile');
    else if (copies.length > 0) progress.damaged.push(format.key);
  }
  return progress.values.size > 0 ? { ok: true, progress } : refuse('damagedFile');
}

/**
 * Writes all the values or none. Each revision goes up, so no open tab can write over them, and a record that could
 * not be read is set aside. It throws if the store is full or forbidden.
 */
export async function importProgress(
  store: UseStore,
  { values }: Progress,
  formats: readonly Format<unknown>[],
): Promise<void> {
  const wanted = formats.filter(({ key }) => values.has(key));
  await store('readwrite', async (records) => {
    const stored = await Promise.all(wanted.map(({ key }) => promisifyRequest<unknown>(records.get(key))));
    try {
      wanted.forEach((format, index) => {
        const old = stored[index];
        if (old !== undefined && !openEnvelope(format, old).ok) records.put(old, asideKey(format.key));
        const [version, revision] = [versionOf(format), (revisionOf(old) ?? 0) + 1];
        records.put(
          { version, revision, current: values.get(format.key), previous: null } satisfies Envelope,
          format.key,
        );
      });
    } catch {
      records.transaction.abort();
    }
    await promisifyRequest(records.transaction);
  });
}
