import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { CATALOGUES } from '../../src/content/catalogues';
import { vetZip } from '../../src/tiled/pack/zipped-pack';
import { describeProblems } from '../../src/tiled/problem';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { kitOnDisk } from '../../src/tools/pack/folder';

export type Files = Record<string, Uint8Array | string>;

export const shipped = (path: string) => readFileSync(join(PROJECT_ROOT, path));
/** A few seconds of real MP3. */
export const TUNE = shipped('assets/sound/effects/ui.mp3');

export function pngOf(width: number, height: number, [red, green, blue]: number[]) {
  const data = Uint8Array.from({ length: width * height * 3 }, (_, index) => [red, green, blue][index % 3]);
  return encode({ width, height, data, channels: 3 });
}

/** One of the game's starter maps with these of its own properties set, and any other change. */
export function starterWith(properties: object = {}, change?: (map) => void, name = 'starter') {
  const map = JSON.parse(String(shipped(`maps/${name}.tmj`)));
  const set = Object.entries(properties).map(([key, value]) => ({ name: key, type: 'string', value }));
  map.properties = [...map.properties.filter((one) => !(one.name in properties)), ...set];
  change?.(map);
  return JSON.stringify(map);
}

export const peopleIn = (map) => map.layers.find(({ name }) => name === 'people').objects;

/** Two levels, with a picture, a tune, a tileset and words of their own. The game's tilesets are not in it. */
export function millFiles(manifest: object = {}): Files {
  const addBanner = (map) => {
    map.tilesets.push({ firstgid: 5001, source: 'arte/pão.tsj' });
    map.layers.find(({ name }) => name === 'decor').data[14 * map.width + 9] = 5001;
  };
  return {
    'pack.json': JSON.stringify({
      id: 'flour-mill',
      title: { en: 'The Flour Mill', pt: 'O Moinho' },
      picture: 'arte/país.png',
      stops: [
        {
          map: 'pátio.tmj',
          at: [200, 150],
          opener: 'The mill has stopped, knight, and Our toast with it. Go and see, and mind the sacks.',
          sendOff: 'Flour first!',
          greeting: 'No flour, no bread, dear.',
          verdict: 'A little dusty. We accept.',
        },
        { map: 'tower.tmj', at: [400, 190] },
      ],
      ...manifest,
    }),
    'pátio.tmj': starterWith({ en: 'The Yard', music: 'music/mill.mp3' }, addBanner),
    'tower.tmj': starterWith({ en: 'The Tower' }, undefined, 'starter-town'),
    'arte/pão.tsj': JSON.stringify({ type: 'tileset', tilewidth: 16, tileheight: 16, image: 'pão.png' }),
    'arte/pão.png': pngOf(16, 16, [255, 0, 255]),
    'arte/país.png': pngOf(640, 360, [40, 120, 130]),
    'music/mill.mp3': TUNE,
  };
}

export function zipOf(files: Files, rename = (path: string) => path, level: 0 | 6 = 6) {
  const entries = Object.entries(files).map(([path, file]) => [rename(path), Buffer.from(file)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: new Date(2020, 0, 1) }));
}

export const KIT = await kitOnDisk();

export async function vet(bytes: Uint8Array, name = 'mill.zip') {
  const { problems, ...read } = await vetZip({ name, bytes }, KIT, CATALOGUES);
  return { ...read, said: describeProblems(problems) };
}
