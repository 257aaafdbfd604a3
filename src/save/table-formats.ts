import { z } from 'zod';
import { Day, Note, Play, Sitting } from '../rules/table';
import type { Format } from './formats';

const Pin = z.string().regex(/^\d{4}$/);

/** What belongs to the device, and is never exported. The PIN keeps children out, and is no secret from an adult. */
export const Desk = z.object({
  pin: Pin.nullable().default(null),
  openGroup: z.string().nullable().default(null),
  lastBackup: Day.nullable().default(null),
});
export type Desk = z.infer<typeof Desk>;

/** Here `key` is how the keys start. A migration of a group must empty its undo, whose patches fit the old shape. */
export const DESK: Format<Desk> = { key: 'table-desk', schema: Desk, migrations: [] };
export const GROUP: Format<Play> = { key: 'table-group-', schema: Play, migrations: [] };
export const NOTES: Format<Note[]> = { key: 'table-notes-', schema: z.array(Note), migrations: [] };
export const SITTING: Format<Sitting> = { key: 'table-sitting-', schema: Sitting, migrations: [] };

/** What follows a format's `key` for a group's record. The full stop keeps one id from being the start of another. */
export function placeOf(group: string, sitting?: number): string {
  return `${group}.${sitting === undefined ? '' : String(sitting).padStart(5, '0')}`;
}
