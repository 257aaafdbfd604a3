import { readdirSync, readFileSync } from 'node:fs';

const ATLASES = new URL('../../atlases/', import.meta.url);
export const NAMES_FILE = 'assets/art-names.d.ts';

interface AtlasJson {
  frames: Record<string, unknown>;
  meta: { animations: Record<string, unknown> };
}

function namesIn(file: string): string[] {
  const { frames, meta } = JSON.parse(readFileSync(new URL(file, ATLASES), 'utf8')) as AtlasJson;
  const stills = Object.keys(frames).filter((frame) => !Object.hasOwn(meta.animations, frame.replace(/\/\d+$/, '')));
  return [...Object.keys(meta.animations), ...stills].sort();
}

/** The type that lists every picture and animation of the atlases on disk. */
export function artNamesType(): string {
  const files = readdirSync(ATLASES).flatMap((file) => (file.endsWith('.png') ? [file.replace(/png$/, 'json')] : []));
  const atlases = files
    .sort()
    .flatMap((file) => [
      `  '${file.replace(/\.json$/, '')}':`,
      ...namesIn(file).map((name, index, all) => `    | '${name}'${index === all.length - 1 ? ';' : ''}`),
    ]);
  return ['// Written by `npm run assets`.', 'export interface ArtNames {', ...atlases, '}', ''].join('\n');
}
