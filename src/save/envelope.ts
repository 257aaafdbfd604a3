import { z } from 'zod';
import { refuse } from '../rules/common/outcome';
import { versionOf, type Format } from './formats';

const Versioned = z.object({ version: z.int().positive() });
const Stored = Versioned.extend({ current: z.unknown(), previous: z.unknown() });

export type Unreadable = 'damaged' | 'later';

/** Brings a value of an older version up to this one, unchecked. It may throw on a damaged one. */
export function migrate(format: Pick<Format<unknown>, 'migrations'>, version: number, stored: unknown): unknown {
  return format.migrations.slice(version - 1).reduce((value, step) => step(value), stored);
}

function revive<Value>(format: Format<Value>, version: number, stored: unknown): Value | undefined {
  try {
    return format.schema.parse(migrate(format, version, stored));
  } catch {
    return undefined;
  }
}

/** A record's value or, if that is damaged, the one before it. */
export function openEnvelope<Value>(
  format: Format<Value>,
  stored: unknown,
): { ok: true; value: Value } | { ok: false; reason: Unreadable } {
  // A later version may have changed the envelope too.
  const version = Versioned.safeParse(stored).data?.version;
  if (version && version > versionOf(format)) return refuse('later');
  const envelope = Stored.safeParse(stored).data;
  if (!envelope) return refuse('damaged');
  const value =
    revive(format, envelope.version, envelope.current) ?? revive(format, envelope.version, envelope.previous);
  return value === undefined ? refuse('damaged') : { ok: true, value };
}
