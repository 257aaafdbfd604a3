// The third stop: rows of mango trees in a low golden sun.
import { glow, mixed, ridge, sky, streaks, washed } from '../endings/painting';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet, type Bead } from '../lib/sheet';
import { beehive, hayCart } from '../meadow/farm';
import { sunflowers } from '../meadow/trees';
import { stand } from '../rooms/light';
import { ROOM } from '../rooms/materials';
import { foliage } from '../terrain/foliage';
import { brace } from '../terrain/materials';
import { beads, points, scatter } from '../terrain/sketch';
import { farSummit, flowerBeds, grassland, nearLeaves, plant, shading } from './countryside';
import type { StopArt } from './stop-pack';
import { saying } from './saying';

const { amber, cream, earth, gold, leaf, red, rose } = RAMPS;
const SUNLIT = leaf.map((green, i) => mixed(green, gold[2], 0.08 + i * 0.07));
const MANGO = grid('....dLL. ..rrrlLl .rRFRrr. .RFRRRrr RRRRRRRr RRGGGGRg GGGGGGg. GYGGGgg. GGGggg.. .Lll....').outline(
  earth[0],
);
const UNRIPE = grid('.k. .k. .k. LLl MLl Lll ll.');
const BOUGHS = beads(
  '0,-1.5,0.5 -0.5,-1.72,0.36 0.1,-1.9,0.38 0.58,-1.62,0.36 -0.85,-1.3,0.33 0.88,-1.26,0.32 -0.36,-1.3,0.36 0.38,-1.28,0.35',
);

/** A broad dome on a short trunk, `size` from its middle to its side. Only green fruit is left on it. */
function mangoTree(size: number): Sheet {
  const tree = new Sheet(Math.round(size * 2.6), Math.round(size * 2.3));
  const scaled = ([x, y, r]: Bead): Bead => [
    Math.round(tree.w / 2 + x * size),
    Math.round(tree.h + y * size),
    Math.max(1, Math.round(r * size)),
  ];
  for (const wood of [
    '0,-0.6,0.08 -0.3,-0.9,0.06 -0.5,-1.2,0.04',
    '0,-0.6,0.08 0.3,-0.95,0.06 0.45,-1.2,0.04',
    '0,0.06,0.2 0,-0.14,0.13 0.02,-0.6,0.11 0,-1.2,0.07',
  ])
    tree.limb(earth, beads(wood).map(scaled), { edge: false, rough: 0.25 });
  foliage(tree, BOUGHS.map(scaled), SUNLIT);
  if (size < 50) return tree;
  for (let i = 0; i < 9; i++) {
    const [x, y] = scaled([(i - 4) * 0.24, -1.06 - noise(i, size) * 0.12, 0]);
    tree.stamp(UNRIPE, x, y);
  }
  return tree;
}

function paintBlanket(room: Sheet): void {
  room.fill(270, 214, 130, 24, (x, y) => {
    const across = (x - 334) / (44 + (y - 214) * 0.7);
    if (Math.abs(across) > 1) return null;
    return [cream[4], red[4], red[2]][(Math.floor(across * 5.5 + 5.5) & 1) + (Math.floor((y - 214) / 4) & 1)];
  });
  room.fill(274, 238, 122, 1, shading(room, 0.4));
}

function grove(heavens: readonly Colour[], sunY: number, air: Colour): Sheet {
  const room = glow(sky(heavens, 10, 170), [262, sunY], 100, 76, gold[4], 0.18).ellipse(
    262,
    sunY,
    20,
    20,
    RAMPS.cloud[4],
  );
  streaks(room, beads('330,88,44 214,76,36 300,40,60 80,30,50'), gold[4], amber[3]);
  farSummit(room, [350, 108], 172, air, 0.45);
  ridge(room, { y: 174, height: 14, length: 60, body: mixed(leaf[3], air, 0.65), rim: gold[4] });
  room.stamp(grassland(182, [SUNLIT[1]!, SUNLIT[2]!, SUNLIT[3]!, mixed(leaf[4], gold[2], 0.5), gold[3]]), 0, 0);
  const farTree = washed(mangoTree(14), air, 0.5);
  for (let x = 8; x < ROOM.w; x += 39) stand(room, farTree, x, 183);
  const middleTree = washed(mangoTree(26), air, 0.22);
  for (const [x, y] of points('30,194 196,192 408,192 610,194')) plant(room, middleTree, `${x},${y}`);
  room.ellipse(510, 216, 104, 12, shading(room, 0.2)).ellipse(96, 214, 84, 10, shading(room, 0.2));
  stand(stand(room, mangoTree(66), 112, 208), mangoTree(84), 484, 210);
  for (let y = 146; y < 206; y += 9) room.fill(144 + Math.floor((y - 140) / 5), y, 11, 2, earth[2]);
  brace(brace(room, 142, 138, 156, 208), 154, 138, 168, 208);
  paintBlanket(room);
  plant(room, hayCart(), '590,250');
  plant(room, beehive(), '60,240');
  plant(room, sunflowers(), '24,246 546,212 130,304 510,310');
  return nearLeaves(flowerBeds(room, '236,200 180,262 330,290 430,266 260,330 400,334'), SUNLIT);
}

/** For a mango by itself, which must be seen from across a table. */
function bigMango(): Sheet {
  const fruit = new Sheet(14, 14).limb(gold, beads('7.5,7,5.5 5,10,4'));
  const blushed = fruit.map((colour, x, y) =>
    y - x * 0.5 + ((x + y) & 1) < 4 ? red[gold.findIndex((shade) => shade === colour)] : colour,
  );
  return blushed.stamp(grid('.dLLL. d.lLLl'), 8, 0).outline(earth[0]);
}

function basket(fruit: string): Sheet {
  const sheet = scatter(new Sheet(44, 38), MANGO, fruit);
  const wicker = Sheet.of(42, 18, (x, y) => {
    if (Math.abs(x - 20.5) > 21 - (y * y) / 50) return null;
    if (y < 3) return (x + y) % 4 ? cream[3] : earth[3];
    return earth[y % 3 === 0 ? 2 : ((x >> 2) + Math.floor(y / 3)) & 1 ? 4 : 3];
  });
  return sheet.stamp(wicker.outline(earth[0]), 0, 18);
}

export function orchardArt(): StopArt {
  const lowest = '2,12 10,13 18,12 26,13 33,12';
  return {
    paintings: {
      room: grove([RAMPS.sky[2], cream[3], amber[4], gold[3], amber[3]], 116, amber[4]),
      later: washed(grove([RAMPS.plum[3], rose[3], red[4], amber[3], red[3]], 150, rose[3]), red[3], 0.12),
    },
    props: {
      'basket/full': basket(`13,0 21,0 6,6 14,7 22,6 29,6 ${lowest}`),
      'basket/low': basket(lowest),
      mango: bigMango(),
      hunger: saying(bigMango()),
      half: grid(
        '..GGGGGGGGGG.. GGYYYYYYYYYYGG rGGYYYYYYYYGGr rRGGGGGGGGGGrr .RRRRRRRRRrrr. .rRRRRRRrrrrq. ..rrrrrrrrqq.. ....qqqqqq....',
      ).outline(earth[0]),
    },
  };
}
