import { deflateSync } from 'node:zlib';

function isCell(value: unknown): value is number {
  return typeof value === 'number' && value >>> 0 === value;
}

function packLayer(_: string, value: Record<string, unknown> | null): unknown {
  if (value?.type !== 'tilelayer' || !Array.isArray(value.data) || !value.data.every(isCell)) return value;
  const data = deflateSync(Uint32Array.from(value.data), { level: 9 }).toString('base64');
  return { ...value, encoding: 'base64', compression: 'zlib', data };
}

/** A Tiled JSON file without its indentation, and with its tile layers packed as Tiled can pack them. */
export function compactJson(bytes: Buffer): Buffer {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return Buffer.from(JSON.stringify(JSON.parse(text), packLayer));
  } catch {
    // The game's reader says what is wrong with it, and where.
    return bytes;
  }
}
