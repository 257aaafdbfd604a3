import { z } from 'zod';
import { Day, Dossier, flawOf, type TableContent } from '../rules/table';
import { migrate } from './envelope';
import { parseJson } from './json';
import { dossierToV2 } from './table-migrations';

const FORMAT = 'beggars-and-bakers-table';
/** Each turns one version of a group's dossier into the next. */
const MIGRATIONS = [dossierToV2];
export const BACKUP_VERSION = MIGRATIONS.length + 1;
/** Twenty groups of 200 sittings take about a quarter of this. */
export const LARGEST_BACKUP_BYTES = 100_000_000;

const Heading = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
const Backup = z.strictObject({ ...Heading.shape, date: Day, groups: z.array(Dossier) });
export type Backup = z.infer<typeof Backup>;

type BackupReading =
  | { ok: true; backup: Backup }
  /** `where` names the damaged part. */
  | { ok: false; reason: 'unreadable' | 'otherFile' | 'later' | 'empty' | 'damaged'; where: string };

export function writeBackup(groups: Dossier[], date: string): string {
  return JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, date, groups } satisfies Backup);
}

/** What is too damaged to migrate is left for the schema to name. */
function migrated(data: unknown, version: number): unknown {
  try {
    const file = data as { groups: unknown[] };
    return { ...file, groups: file.groups.map((dossier) => migrate({ migrations: MIGRATIONS }, version, dossier)) };
  } catch {
    return data;
  }
}

export function readBackup(text: string, content: TableContent): BackupReading {
  const data = parseJson(text);
  if (data === undefined) return { ok: false, reason: 'unreadable', where: '' };
  const heading = Heading.safeParse(data).data;
  if (!heading) return { ok: false, reason: 'otherFile', where: '' };
  if (heading.version > BACKUP_VERSION) return { ok: false, reason: 'later', where: '' };

  const { data: backup, error } = Backup.safeParse(migrated(data, heading.version));
  if (!backup) return { ok: false, reason: 'damaged', where: error.issues[0]?.path.join('.') || 'groups' };
  if (backup.groups.length === 0) return { ok: false, reason: 'empty', where: '' };
  for (const [index, dossier] of backup.groups.entries()) {
    const isRepeated = backup.groups.findIndex(({ group }) => group.id === dossier.group.id) < index;
    const flaw = isRepeated ? 'id' : flawOf(dossier, content);
    if (flaw) return { ok: false, reason: 'damaged', where: `groups.${index}.${flaw}` };
  }
  return { ok: true, backup };
}
