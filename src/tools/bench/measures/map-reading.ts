import { gzipSync } from 'node:zlib';
import { CATALOGUES } from '../../../content/catalogues';
import { loadLevel, type LoadedLevel } from '../../../tiled/load-level';
import { median } from '../statistics';

const WIDTH = 1200;
const HEIGHT = 60;
const RUNS = 15;

/** Milliseconds to read a level of 1,200 × 60 tiles, with three layers and 600 objects, from TMX. */
export async function mapReadMs(): Promise<number> {
  return Math.round(await timeReading(level(HEIGHT)));
}

/** How many times longer a level takes with ten times the tiles and the objects. */
export async function mapReadTenfoldRatio(): Promise<number> {
  const large = await timeReading(level(HEIGHT * 10));
  return Number((large / (await timeReading(level(HEIGHT)))).toFixed(1));
}

/** Milliseconds to refuse the slowest of: cut off, nested without end, unpacking to 256 MB, and 15 MB damaged or crowded. */
export async function mapRefusalMs(): Promise<number> {
  const bomb = gzipSync(new Uint8Array(2 ** 28), { level: 1 }).toString('base64');
  const cells = '<tile gid="1"/>'.repeat(500_000);
  const refused = [
    map(HEIGHT, layer(HEIGHT, `<data>${cells}${cells}<tile gid="1/></data>`)),
    `{"layers":[${'{},'.repeat(5_000_000)}{}]}`,
    level(HEIGHT).slice(0, -9),
    map(HEIGHT, '<group>'.repeat(100_000)),
    map(HEIGHT, layer(HEIGHT, `<data encoding="base64" compression="gzip">${bomb}</data>`)),
  ];
  let slowest = 0;
  for (const text of refused) slowest = Math.max(slowest, await timeReading(text, (loaded) => !loaded.level));
  return Math.round(slowest);
}

/** The median of a few runs. */
async function timeReading(
  text: string,
  isRight = (loaded: LoadedLevel) => loaded.problems.length === 0,
): Promise<number> {
  const files = new Map([
    ['level.tmx', Buffer.from(text)],
    // The header of a PNG of 256 × 256 pixels, which is all of it that the reader looks at.
    ['ground.png', Buffer.from('89504e470d0a1a0a0000000d494844520000010000000100', 'hex')],
  ]);
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const loaded = await loadLevel('level.tmx', (path) => Promise.resolve(files.get(path)), CATALOGUES);
    times.push(performance.now() - start);
    if (!isRight(loaded)) throw new Error(`The map was misread: ${JSON.stringify(loaded.problems.slice(0, 3))}`);
  }
  return median(times);
}

function level(height: number): string {
  const layers = [2, 3, 7].map((every) => {
    const gids = Array.from({ length: WIDTH * height }, (_, cell) => (cell % every === 0 ? 1 + (cell % 251) : 0));
    return layer(height, `<data encoding="csv">${gids.join()}</data>`);
  });
  const objects = Array.from({ length: height * 10 }, (_, index) => {
    const type = ['Start', 'Bakery'][index] ?? 'Coin';
    return `<object id="${index + 1}" type="${type}" x="${(index % WIDTH) * 16}" y="${index % height}"/>`;
  });
  return map(height, `${layers.join('')}<objectgroup name="things">${objects.join('')}</objectgroup>`);
}

function layer(height: number, data: string): string {
  return `<layer name="terrain" width="${WIDTH}" height="${height}">${data}</layer>`;
}

function map(height: number, layers: string): string {
  const tiles = Array.from({ length: 128 }, (_, id) => `<tile id="${id}" type="solid"/>`).join('');
  return `<map orientation="orthogonal" width="${WIDTH}" height="${height}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="ground.png"/>${tiles}</tileset>${layers}</map>`;
}
