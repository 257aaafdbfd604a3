import { MUSIC_OF_REGION, type Level } from '../../rules/road/level';

/** FNV-1a. The browser's own digests are missing over plain HTTP, as on a tablet at home. */
function digest(bytes: Uint8Array): string {
  const value = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (value >>> 0).toString(16).padStart(8, '0');
}

/** The first release had these two texts in the member's place. Its saves and recordings hold hashes made that way. */
function asReleased(values: object, text: string): object {
  const entries = Object.entries(values).flatMap(([name, value]: [string, unknown]): [string, unknown][] => {
    if (name !== text) return [[name, value]];
    const { en = '', pt = '' } = value as Partial<Record<string, string>>;
    return Object.entries({ en, pt });
  });
  return Object.fromEntries(entries);
}

/** Properties that a class has gained since its release. They count only where a map sets them. */
const ADDED: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  Morning: { stars: 5, hard: false },
  Platform: { rail: 0 },
  Trainer: { name: '', en: '', pt: '', blocks: false },
};

function hashed(kind: string, values: object, text: string): object {
  const entries = Object.entries(asReleased(values, text));
  return Object.fromEntries(entries.filter(([name, value]) => ADDED[kind]?.[name] !== value));
}

/** A saved road starts again when this changes, so a translation into another language leaves it alone. */
export function hashOf({ name, width, height, cells, slopes, morning, placed }: Omit<Level, 'hash'>): string {
  const facts = {
    name,
    width,
    height,
    // The music was `main` by default then.
    morning: hashed('Morning', morning.music === MUSIC_OF_REGION ? { ...morning, music: 'main' } : morning, 'title'),
    placed: placed.map((one) => ({ ...one, properties: hashed(one.kind, one.properties, 'words') })),
    ...(slopes.length > 0 && { slopes }),
  };
  return digest(cells) + digest(new TextEncoder().encode(JSON.stringify(facts)));
}
