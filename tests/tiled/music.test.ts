import { expect, test } from 'vitest';
import manifest from '../../assets/sound/manifest.json';
import { CATALOGUES } from '../../src/content/catalogues';
import { mp3Seconds } from '../../src/tiled/file/mp3';
import { loadLevel } from '../../src/tiled/load-level';
import { packFilesOf } from '../../src/tiled/pack/pack-files';
import { describeProblems } from '../../src/tiled/problem';
import { KIT, peopleIn, shipped, starterWith, TUNE, type Files } from '../support/zips';

const MAIN = shipped('assets/sound/music/main.mp3');

async function read(map: string, more: Files = {}) {
  const files = Object.entries({ 'maps/a.tmj': map, ...more }).map(([path, file]) => [
    path,
    async () => Buffer.from(file),
  ]);
  const { level, music, problems } = await loadLevel(
    'maps/a.tmj',
    packFilesOf('', new Map(files), KIT).readFile,
    CATALOGUES,
  );
  return { plays: Boolean(level), pieces: [...(music?.keys() ?? [])], said: describeProblems(problems) };
}

test("an MP3's length is read from its frames, whatever tag comes before them", () => {
  const [start, length] = manifest.music.main.loop;
  expect(mp3Seconds(MAIN) - (start + length) / 1000).toBeGreaterThan(-0.2);
  expect(mp3Seconds(MAIN) - (start + length) / 1000).toBeLessThan(2);
  expect(mp3Seconds(Buffer.concat([shipped('assets/tiles/meadow.png'), MAIN]))).toBeCloseTo(mp3Seconds(MAIN), 1);
});

test('a map and its Room each name a file, from the map or by its name alone', async () => {
  const room = {
    id: 99,
    type: 'Room',
    x: 0,
    y: 0,
    width: 400,
    height: 368,
    properties: [{ name: 'music', value: 'CAVE.MP3' }],
  };
  const map = starterWith({ music: '../music/mill.mp3' }, (one) => peopleIn(one).push(room));
  expect(await read(map, { 'music/mill.mp3': TUNE, 'music/cave.mp3': TUNE })).toEqual({
    plays: true,
    pieces: ['../music/mill.mp3', 'CAVE.MP3'],
    said: [],
  });
});

test.each<[string, Files, boolean, string]>([
  ['gone.mp3', {}, true, 'the music "gone.mp3" is missing'],
  ['a.mp3', { 'maps/a.mp3': shipped('assets/tiles/meadow.png') }, true, 'is not an MP3'],
  [
    'a.mp3',
    { 'maps/a.mp3': Buffer.concat(Array(Math.ceil(361 / mp3Seconds(MAIN))).fill(MAIN)) },
    true,
    'limit of 6 minutes',
  ],
  ['a.ogg', {}, false, 'Save it as an MP3'],
  ['polca', {}, false, 'Did you mean "polka"?'],
])('music %s is not played, and the cause is named (%#)', async (music, files, plays, words) => {
  expect(await read(starterWith({ music }), files)).toEqual({
    plays,
    pieces: [],
    said: [expect.stringContaining(words)],
  });
});
