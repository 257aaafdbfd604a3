import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times } from '../lib/pack';
import { INK, RAMPS, WHITE, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { blobShape, joined, onRim, SURROUNDED, TILE } from '../terrain/blob';
import { courses } from '../terrain/courses';
import { CARPENTRY, type Water } from '../terrain/fixtures';
import { caveWall, hemAt, profile, SQUARE } from '../terrain/ground';
import { tilesOf } from '../terrain/kit';
import { darker } from '../terrain/materials';
import { swaying } from '../terrain/plants';
import { rubble } from '../terrain/rubble';
import type { Tileset } from '../terrain/tileset';
import { FOOTING } from './footing';
import { candyPole, FLOUR, PINK, STRAWBERRY } from './pantry';

const { amber, cloud, cream, earth, gold, night, plum, red, rose, skin, teal } = RAMPS;

const DRIPS = ['6669aa9666788766', '66788766bccb6666', '6677776666899866', '666666addda66776', '6899866667777666'];

function icing(ramp: readonly Colour[]): (mask: number, variant: number, x: number, y: number) => Colour | undefined {
  return (mask, variant, x, y) => {
    const drips = profile(DRIPS, variant);
    const hem = hemAt(mask, drips(x), x, y);
    if (hem === undefined || y > hem) return undefined;
    if (y === hem) return amber[0];
    if (y === hem - 1) return ramp[1];
    return ramp[y === hem - 2 || (x < 15 && y >= drips(x + 1)) ? 2 : y < 3 ? 4 : 3];
  };
}

const OVENS = [
  '....cCCCCc.... ..CCxDDDDxCc.. .CcDDQQQQDDcx. .CDQQqqqqQQDx. CcDQqqrrqqQDcx CxDqrrRRrrqDxx CcDqrRGGRrqDcx CxDrRGYYGRrDxx CcDRGYwYYGRDcx WWWWWWWWWWWCCc .xxxxxxxxxxxx.',
  '....cCCCCc.... ..CCxDDDDxCc.. .CcDDQQQQDDcx. .CDQqrrrrqQDx. CcDqrRRRRrqDcx CxDrRGGGGRrDxx CcDRhWhWhhRDcx CxDhghghghHDxx CcDHhhhhhHHDcx WWWWWWWWWWWCCc .xxxxxxxxxxxx.',
].map((text) => grid(text));

const flour = icing(FLOUR);
const OVEN_VARIANT = 14;
const PLAIN_BRICKS = 38;

/** Flour on top, and now and then an oven in the rock. */
function cliff(mask: number, variant: number, x: number, y: number): Colour | undefined {
  const oven = mask === SURROUNDED && variant === OVEN_VARIANT ? OVENS[0]!.get(x - 1, y - 3) : null;
  return oven ?? flour(mask, variant, x, y);
}

/** Oven brick under pink icing. Some of the wall is still baking. */
function brickwork(mask: number, variant: number): Sheet {
  const shape = blobShape(mask, { ...SQUARE, topRadius: 4 });
  const sheet = Sheet.of(TILE, TILE, (x, y) => {
    const along = x + (y & 4);
    if (y % 4 === 3 || along % 8 === 7) return red[0];
    const own = along > 3 && along < 16 ? noise((along >> 3) + variant * 3, (y >> 2) + mask) : 0.5;
    const [body, lit] = own > 0.7 ? [skin[2], skin[3]] : own < 0.25 ? [skin[1], amber[1]] : [amber[1], skin[2]];
    const colour = y % 4 === 0 && along % 8 < 6 ? lit : body;
    return (!joined(mask, 1, 0) && x > 11) || (!joined(mask, 0, 1) && y > 11) ? darker(colour) : colour;
  });
  const oven = OVENS[variant - PLAIN_BRICKS];
  if (oven) sheet.stamp(oven, 1, 3);
  const cap = icing(PINK);
  return sheet.map((colour, x, y) =>
    shape(x, y) ? (onRim(shape, x, y) ? INK : (cap(mask, variant, x, y) ?? colour)) : null,
  );
}

const BAKED = { f: amber[1], j: amber[2], t: amber[3], u: amber[4] };

function baguette(leftEnd: boolean, rightEnd: boolean): Sheet {
  const length = grid(
    '################ uuuuWWWfuuuuWWWf tttWWCfttttWWCft ttCCfftttjCCfftt jjjjjjjjjjjjjjjj ffjfffffffjfffff ################',
    BAKED,
  );
  const sheet = length.map((colour, x, y) => {
    const inset = Math.min(leftEnd ? x : TILE, rightEnd ? TILE - 1 - x : TILE) - [2, 1, 0, 0, 0, 1, 2][y]!;
    return inset < 0 ? null : inset === 0 ? INK : colour;
  });
  return new Sheet(TILE, TILE).stamp(sheet, 0, 0);
}

function sugarLadder(part: string): Sheet {
  const sheet = new Sheet(TILE, TILE);
  for (const y of [0, 8])
    sheet.stamp(grid('######## uuuuuuut ttjttjtj ########', BAKED), 4, y + (part === 'top' && !y ? 0 : 1));
  for (const left of [1, 11])
    sheet.fill(left, 0, 4, TILE, (x, y) => {
      const end = (part === 'top' && !y) || (part === 'foot' && y === 15);
      return x === left || x === left + 3 || end ? INK : (x + y) % 8 < 4 ? WHITE : teal[2];
    });
  return sheet;
}

/** Knives, points up, in live coals. */
function knives(): Sheet {
  const knife = grid(
    '...#.... ..#w#... ..#w#... .#w42#.. .#w42#.. .#w321#. #w4321#. #w4321#. #44321#. r#Rrr#rq RGrqRGRr qrqQqrqQ',
  );
  return new Sheet(TILE, TILE).stamp(knife, 0, 4).stamp(knife, 8, 4);
}

function waferPost(top: boolean): Sheet {
  return new Sheet(TILE, TILE).fill(6, top ? 7 : 0, 4, TILE, (x, y) =>
    (x + y) % 8 < 2 ? earth[1] : earth[x === 9 ? 2 : x === 6 ? 4 : 3],
  );
}

const JAM: Water = {
  surface: (variant) =>
    loop(
      5,
      times(4, (frame) => {
        const sheet = Sheet.of(TILE, TILE, (x, y) => {
          const depth = y - Math.round(3 + Math.sin(((x + frame * 4) * Math.PI) / 8) * 0.9);
          if (depth < 0) return null;
          if (depth < 3) return [red[0], (x + frame * 4) % TILE > 9 ? WHITE : rose[3], 'f0485f'][depth];
          return y < 9 || (y < 11 && (x + y) & 1) ? 'f0485f' : 'cf2050';
        });
        const age = (frame + variant * 2) % 4;
        const bubble = grid(['i', '.i. i.q .q.', '.QQQ. QwiiQ Qi..Q', 'r...r ..r.. .....'][age]!);
        return sheet.stamp(bubble, 4 + variant * 6 - (bubble.w >> 1), [12, 7, 1, 0][age]!);
      }),
    ),
  body: (variant) => {
    const sheet = Sheet.of(TILE, TILE, 'cf2050');
    const sunk = ['', '.i. i.q .q.', 'F.... ..... ...qq F..qq', '.LlLl. qqqqqQ qFqqFQ .qqqQ. .qFqQ. ..qQ..'][variant];
    return sunk ? sheet.stamp(grid(sunk), 9 - variant * 2, 1 + variant * 2) : sheet;
  },
};

function wheat(seed: number, lean: number): Sheet {
  const sheet = new Sheet(TILE, TILE);
  for (const stalk of [0, 1, 2].slice(seed % 2)) {
    const [x, top] = [3 + stalk * 4 + (seed >> 1), 4 + Math.floor(noise(seed, stalk) * 5)];
    sheet.line([x, 15], [x + lean, top + 3], earth[3]).stamp(grid('.C. CJ. .CJ CJ. .J.'), x + lean - 1, top);
  }
  return sheet;
}

function dribble(x: number, length: number): Sheet {
  return new Sheet(TILE, TILE)
    .fill(x, 0, 2, length, (u) => cloud[u === x ? 3 : 1])
    .stamp(grid('.w4. ww43 w443 .33.'), x - 1, length);
}

function addDecoration(tiles: Tileset): void {
  times(4, (seed) =>
    tiles.add(
      'grass',
      swaying((lean) => wheat(seed, lean)),
    ),
  );
  for (const sugar of [rose, teal, plum])
    tiles.add(
      'flowers',
      loop(
        2,
        times(2, (frame) =>
          grid('..cbbb.. .cwbbba. .bbbbba. bbcbbaaa bbbbaaaa', {
            a: sugar[2],
            b: sugar[3],
            c: frame ? sugar[4] : WHITE,
          }).padded(TILE, TILE),
        ),
      ),
    );
  for (const thing of [STRAWBERRY, grid('..www4.... ..w443.... ..4433.... www4www43. w443w4433. 4433443332')])
    tiles.add('floor', thing.padded(TILE, TILE));
  for (const [i, part] of ['left', 'middle', 'right'].entries()) {
    const rail = new Sheet(TILE, TILE).fill(i ? 0 : 7, 9, i === 1 ? TILE : 9, 2, (_, y) => cream[y === 9 ? 3 : 1]);
    tiles.add(`fence/${part}`, rail.stamp(candyPole(4, 11), 6, 5));
  }
  times(4, (seed) => tiles.add('hanging', dribble(6 + (seed % 3), 1 + seed * 2)));
  tiles.add('vine/top', dribble(7, TILE));
  tiles.add('vine/end', dribble(7, 6));
  tiles.thin('flowers', 0.65);
  tiles.thin('grass', 0.6);
  tiles.thin('floor', 0.4);
  tiles.thin('hanging', 0.3);
}

export const mountainTiles = tilesOf({
  name: 'mountain',
  swatches: { ground: gold[2], masonry: rose[3], cave: night[3] },
  soil: { ramp: [earth[0], amber[0], amber[1], amber[2], amber[3]], texture: rubble, cap: cliff },
  buried: [
    '..eee..eee.. .e...ee...e. e....ee....e e...e..e...e e..e....e..e .ee......ee. .eeeeeeeeee.',
    '....eee.... ...edede... ...eeeee... .e..eee..e. .eeeeceeee. ....eee.... ....ece.... ...ee.ee... ..ee...ee..',
  ],
  masonry: { draw: brickwork, fill: PLAIN_BRICKS + OVENS.length, side: 4 },
  cave: { draw: (mask, variant) => caveWall([night[1], night[2], night[3]], mask, variant, courses), fill: 8, side: 1 },
  fixtures: { ...CARPENTRY, plank: baguette, ladder: sugarLadder, spikes: knives, post: waferPost },
  water: JAM,
  addDecoration,
  ...FOOTING,
});
