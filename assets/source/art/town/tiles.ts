import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { times } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { blobShape, joined, onRim, TILE } from '../terrain/blob';
import { courses } from '../terrain/courses';
import { CARPENTRY, planks, pond } from '../terrain/fixtures';
import { SQUARE } from '../terrain/ground';
import { tilesOf } from '../terrain/kit';
import { swaying, tuft, vine } from '../terrain/plants';
import type { Tileset } from '../terrain/tileset';
import { FOOTING } from './footing';
import { house, WALLS } from './walls';

const { amber, blue, cream, earth, night, red, rose, steel, teal } = RAMPS;

const COBBLES = [
  '................ 4444444344444443 4443333244433332 4333333143333331 3333332133333321 2333221023332210 0111110001111100',
  '................ 4444344444443443 4433244433332432 4333143333331331 3332133333321321 2321023332210210 0110001111100100',
  '................ 44444443WWWWWWW3 44433332WCCCCCc2 43333331CCCCCcc1 3333332LCcccccx1 233322lkccccxxx0 0111110001111100',
].map((text) => grid(text));

/** Cobbles on a course of brick. */
function street(mask: number, variant: number, x: number, y: number): Colour | undefined {
  if (joined(mask, 0, -1) || y > 15) return undefined;
  if (y < 7) return COBBLES[variant % 3]!.get(x, y) ?? undefined;
  const along = x + (y > 11 ? 4 : 0);
  if (y % 4 === 3 || along % 8 === 7) return earth[y === 7 ? 0 : 1];
  return y % 4 === 0 && along % 8 < 5 && y > 8
    ? amber[2]
    : noise(((along >> 3) % 2) + variant * 2, y >> 2) > 0.7 && along > 3 && along < 16
      ? earth[2]
      : amber[1];
}

const SHADE = { a: night[1], b: night[2], c: night[3], d: night[4], e: amber[1] };
const OPENINGS = [
  '...dddddd... ..ddbbbbdd.. .ddbaaaabdd. .dbaaaaaabd. .dbaaaaaabd. .cbaaaaaabc. .dbaaaaaabd. .dbdddddddd. .dbdadadabd. .dbdadadabd. dddddddddddd',
  '............ ..bbbbbbbb.. ..baaabaab.. ..baaabaab.. ..bbbbbbbb.. ..baaabaab.. ..baaabaab.. ..bbbbbbbb.. .dddddddddd.',
  '............ ..bbbbbbbb.. ..beeebeeb.. ..beeebeeb.. ..bbbbbbbb.. ..beeebeeb.. ..beeebeeb.. ..bbbbbbbb.. .dddddddddd.',
].map((text) => grid(text, SHADE));

function shadedFront(mask: number, variant: number): Sheet {
  const shape = blobShape(mask, SQUARE);
  const sheet = Sheet.of(TILE, TILE, (x, y) => {
    if (onRim(shape, x, y)) return night[2];
    const joint = y % 4 === 3 || (x + (y & 4)) % 8 === 0;
    return night[joint && noise((x >> 2) + variant * 4, (y >> 2) + mask) > 0.62 ? 2 : 3];
  });
  return variant % 2 ? sheet.stamp(OPENINGS[[0, 0, 1, 2][variant >> 1]!]!, 2, 3) : sheet;
}

function railings(): Sheet {
  const bar = grid('...#.... ..#w#... ..#w#... .#ww3#.. .#w43#.. #ww432#. #w4432#. .##3##.. rr#3#rrr qq#2#qqq');
  return new Sheet(TILE, TILE).stamp(bar, 0, 6).stamp(bar, 8, 6);
}

function addDecoration(tiles: Tileset): void {
  times(3, (seed) => tiles.add('grass', tuft(seed, 3)));
  for (const petal of [red, rose, blue])
    tiles.add(
      'flowers',
      swaying((lean) =>
        new Sheet(TILE, TILE)
          .stamp(
            grid('.a...a. aba.aba .aLalb. .LlbLl. ..klk..', { a: petal[3], b: petal[2] }),
            4 + Math.max(0, lean),
            6,
          )
          .stamp(grid('RRRRRrq .RRrrq. .RRrrq. .Rrrrq. ..rqq..', { R: amber[3], r: amber[2], q: amber[1] }), 4, 11),
      ),
    );
  for (const litter of ['..d. FRr. Rrrq .rq.', '.LML.. LMLll. LLlLlk .llkk.', '.3333. 3....2 332221 .3221. .3221.'])
    tiles.add('floor', grid(litter).padded(TILE, TILE));
  for (const part of ['left', 'middle', 'right']) {
    const chain = new Sheet(TILE, TILE).fill(part === 'left' ? 8 : 0, 0, part === 'middle' ? TILE : 8, TILE, (x, y) =>
      y === Math.round(8 + Math.abs(Math.cos((x * Math.PI) / TILE)) * 3) ? steel[x % 2] : null,
    );
    tiles.add(`fence/${part}`, chain.stamp(grid('.WC. WCCc .cx. WCcx CCcx CCcx CCcx CCcx CCcx CCcx'), 6, 6));
  }
  tiles.add('hanging', vine(7));
  tiles.add('hanging', new Sheet(TILE, TILE).stamp(grid('..1.. ..0.. ..1.. .110. 1YGg0 1YGg0 1Ggg0 .100.'), 5, 0), {
    probability: 0.5,
  });
  tiles.add('vine/top', vine(TILE));
  tiles.add('vine/end', vine(11));
  tiles.thin('grass', 0.72);
  tiles.thin('flowers', 0.8);
  tiles.thin('floor', 0.75);
  tiles.thin('hanging', 0.4);
}

export const townTiles = tilesOf({
  name: 'town',
  swatches: { ground: steel[3], masonry: red[2], cave: night[3] },
  soil: {
    ramp: [earth[0], earth[1], earth[2], earth[4], cream[3]],
    texture: courses,
    cap: street,
    wear: { ...SQUARE, topRadius: 2, bottomRadius: 2 },
  },
  buried: [
    '...111111... ..11####11.. .11######11. .1##G##G##1. .1########1. .1#1#1#1#11. .1#1#1#1#11. .1111111111.',
    '...eeee... ....ed.... .e.eEed.e. .eeEeeeed. ..eEeeed.. ..hhhhhh.. ..eEeeed.. ...eeed... ....ed....',
  ],
  masonry: { draw: house, fill: 16, side: 4, fits: (variant, x) => variant % 2 === x % 2 },
  cave: { draw: shadedFront, fill: 8, side: 1, fits: (variant, x, y) => variant % 2 === (x % 2) * (y % 2) },
  walls: WALLS,
  fixtures: {
    ...CARPENTRY,
    plank: planks(
      '################ WWWWWWWWWWWWWWWC JJJJJJJJJJJJJJJE JEEEJEEEJEEEJEEE eeeeeeeeeeeeeeee ################ .#Rr#..##..#Rr#. ..##........##..',
    ),
    spikes: railings,
  },
  water: pond(teal),
  addDecoration,
  ...FOOTING,
});
