import { readFile } from 'node:fs/promises';
import { paint } from '../../../assets/source/art/terrain/painter';
import { CATALOGUES } from '../../../src/content/catalogues';
import { Game } from '../../../src/game/game';
import type { Level } from '../../../src/rules/road/level';
import type { Road } from '../../../src/rules/road/road';
import { loadLevel } from '../../../src/tiled/load-level';
import { savedOf } from '../../support/games';
import type { Player } from '../player';

const MAP = 'maps/morning-01.tmj';
const SKY_ROWS = 14;
const GROUND_ROWS = 5;

/** A class, then its left, the height of its foot above the floor, its width and its height, in tiles. Ids count from 1. */
export type Thing = [kind: string, x: number, up?: number, width?: number, height?: number, properties?: object];

export interface Ground {
  region?: string;
  classId?: string;
  /** The painter's letters, down to the floor, which is the last row. */
  rows?: string[];
  things: Thing[];
  change?: (road: Road, level: Level) => void;
}

const tilesets = new Map<string, Promise<Parameters<typeof paint>[0]>>();

async function mapOf({ region = 'meadow', rows = ['#'.repeat(70)], things }: Ground) {
  if (!tilesets.has(region))
    tilesets.set(
      region,
      import(`../../../assets/source/art/${region}/tiles.ts`).then((art) => art[`${region}Tiles`]()),
    );
  const width = rows.at(-1)!.length;
  const plan = [
    ...Array(SKY_ROWS).fill(''),
    ...rows,
    rows.at(-1)!.replace(/[_<>/\\1-4]/g, '#'),
    ...Array(GROUND_ROWS).fill('#'.repeat(width)),
  ];
  const floor = SKY_ROWS + rows.length - 1;
  const listed = (values: object) =>
    Object.entries(values).map(([name, value]) => ({
      name,
      value,
      type: { number: 'int', boolean: 'bool' }[typeof value] ?? 'string',
    }));
  const objects = [...things, ['Bakery', width - 5] as Thing].map(
    ([type, x, up = 0, across = 1, down = 1, { polyline, polygon, ...properties } = {}], index) => ({
      id: index + 1,
      type,
      x: x * 16,
      y: (floor - up - down) * 16,
      width: across * 16,
      height: down * 16,
      properties: listed(properties),
      polyline,
      polygon,
    }),
  );
  const { back, decor, terrain, ivy } = paint(
    await tilesets.get(region)!,
    plan.map((row) => row.padEnd(width)),
  );
  const size = { width, height: plan.length };
  return JSON.stringify({
    ...{ type: 'map', class: 'Morning', orientation: 'orthogonal', tilewidth: 16, tileheight: 16, ...size },
    properties: listed({ region, number: 1, allowance: 40 }),
    tilesets: [{ firstgid: 1, source: `tilesets/${region}.tsj` }],
    layers: [
      ...Object.entries({ back, decor, terrain, ivy }).map(([name, data]) => ({
        name,
        type: 'tilelayer',
        ...size,
        data,
      })),
      { name: 'people', type: 'objectgroup', objects },
    ].map((layer, index) => ({ id: index + 1, ...layer })),
  });
}

/** Serves a small level in place of the first morning, and goes on from a save at its start. */
export async function enter(player: Player, ground: Ground) {
  const map = await mapOf(ground);
  const read = async (path: string) =>
    path === MAP ? Buffer.from(map) : readFile(new URL(`../../../${path}`, import.meta.url)).catch(() => undefined);
  const { level, problems } = await loadLevel(MAP, read, CATALOGUES);
  if (!level) throw new Error(JSON.stringify(problems));
  const game = new Game({ seed: () => 1 });
  game.dispatch({ type: 'newGame', classId: ground.classId ?? 'ladino', morning: 'morning-01' });
  game.useLevel(level);
  game.dispatch({ type: 'setOut' });
  ground.change?.(game.campaign.road!, level);
  await player.page.route(/morning-01[^/]*\.tmj/, (route) => route.fulfill({ body: map }));
  await player.open({ saved: savedOf(game) });
  await player.reach('road');
  return level;
}
