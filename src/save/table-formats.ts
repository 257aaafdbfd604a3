import { z } from 'zod';
import { Day, LONGEST_TEXT, Note, Play, Sitting, Versions } from '../rules/table';
import type { Format } from './formats';
import { notesToV2, playToV2, sittingToV2 } from './table-migrations';

const Pin = z.string().regex(/^\d{4}$/);
/** A damaged one is dropped, and does not take the PIN with it. */
const SignerText = z.string().max(LONGEST_TEXT).catch('');

/** What belongs to the device, and is never exported. The PIN keeps children out, and is no secret from an adult. */
export const Desk = z.object({
  pin: Pin.nullable().default(null),
  openGroup: z.string().nullable().default(null),
  lastBackup: Day.nullable().default(null),
  /** Who signs the reports. */
  therapist: SignerText,
  registration: SignerText,
});
export type Desk = z.infer<typeof Desk>;

/** Here `key` is how the keys start. An undo's patches must still fit a group after its migration. */
export const DESK: Format<Desk> = { key: 'table-desk', schema: Desk, migrations: [] };
export const GROUP: Format<Play> = { key: 'table-group-', schema: Play, migrations: [playToV2] };
export const NOTES: Format<Note[]> = { key: 'table-notes-', schema: z.array(Note), migrations: [notesToV2] };
export const SITTING: Format<Sitting> = { key: 'table-sitting-', schema: Sitting, migrations: [sittingToV2] };
/** A group has a page of them for each sitting that was filed since the pages were last gathered into one. */
export const VERSIONS: Format<Versions> = { key: 'table-versions-', schema: Versions, migrations: [] };

/** What follows a format's `key` for a group's record. The full stop keeps one id from being the start of another. */
export function placeOf(group: string, sitting = ''): string {
  return `${group}.${sitting}`;
}
