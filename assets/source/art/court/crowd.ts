import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet, type Bead } from '../lib/sheet';
import { stand } from '../rooms/light';
import { block, DOUGH, FLESH, LINEN, PALE_WOOD, ROOM } from '../rooms/materials';

const { earth, amber, gold, steel, red, blue, teal, plum, leaf, rose, night, skin } = RAMPS;
const COATS = [blue, red, leaf, plum, amber, teal, rose].map((ramp) => [night[0], ...ramp.slice(0, 3)]);
const HAIRS = [earth, gold, night, amber, steel];
const SKINS = [FLESH, skin.slice(0, 4), FLESH];
const HEADGEAR = ['bare', 'straw', 'hood', 'bun', 'bald', 'cap', 'toque', 'plaits', 'cone'] as const;
/** The crowd repeats after this many pixels, which keeps its file small. */
const REPEAT = 220;
const ROWS = [
  { radius: 8, ground: 60, count: 9 },
  { radius: 11, ground: 106, count: 6 },
  { radius: 15, ground: 152, count: 5 },
];

/** Somebody seen from behind. A few of those who wince turn their faces away from the scaffold, and so towards us. */
function onlooker(seed: number, radius: number, wincing: boolean): Sheet {
  const k = radius / 10;
  const sheet = new Sheet(Math.ceil(44 * k), Math.ceil(70 * k));
  const [coat, trim, hair, flesh] = [COATS[seed % 7]!, COATS[(seed * 3 + 2) % 7]!, HAIRS[seed % 5]!, SKINS[seed % 3]!];
  const duck = wincing ? 4 : 0;
  const limb = (ramp: readonly string[], beads: Bead[], squash = 1, drop = duck): Sheet =>
    sheet.limb(
      ramp,
      beads.map(([x, y, r]) => [(22 + x) * k, (y + drop) * k, r * k]),
      { squash },
    );
  const gear = HEADGEAR[(seed * 4) % HEADGEAR.length];
  limb(
    coat,
    [
      [0, 44, 14],
      [0, 60, 16],
    ],
    0.85,
    0,
  );
  limb(flesh, [
    [-9.5, 26, 2.2],
    [0, 28, 6],
    [9.5, 26, 2.2],
  ]);
  limb(gear === 'hood' ? trim : hair, [[0, 23, 9.5]]);
  if (gear === 'hood') limb(trim, [[0, 36, 13]], 0.4);
  if (gear === 'bald') limb(flesh, [[0, 19.5, 7.5]], 0.85);
  if (gear === 'bun') limb(hair, [[0, 14, 4.5]]);
  if (gear === 'plaits')
    for (const side of [-1, 1])
      limb(hair, [
        [side * 7, 28, 2.6],
        [side * 9, 39, 1.8],
      ]);
  if (gear === 'straw') limb(DOUGH, [[0, 19, 15]], 0.3);
  if (gear === 'straw') limb(DOUGH, [[0, 15, 7]], 0.75);
  if (gear === 'cap') limb(trim, [[-1, 17, 10]], 0.55);
  if (gear === 'cap')
    limb(LINEN, [
      [6, 15, 1],
      [11, 9, 2],
      [14, 7, 1],
    ]);
  if (gear === 'cone')
    limb(trim, [
      [0, 18, 7],
      [3, 4, 1],
    ]);
  if (gear === 'toque')
    limb(
      LINEN,
      [
        [0, 16, 6.5],
        [0, 11, 6],
      ],
      0.6,
    );
  if (gear === 'toque')
    limb(LINEN, [
      [-5, 9, 4],
      [0, 7, 4.5],
      [5, 9, 4],
    ]);
  if (!wincing) return sheet.outline();

  if (seed % 4 === 1) {
    limb(flesh, [[0, 26, 8]], 0.9);
    sheet.stamp(
      grid('##.....## ..#...#.. ##.....## ......... .#######. .#w#w#w#. .#######.'),
      22 * k - 4.5,
      30 * k - 3,
    );
  }
  for (const side of [-1, 1]) {
    limb(coat, [
      [side * 12, 38, 3.6],
      [side * 17, 31, 3],
      [side * 12, 25, 2.4],
    ]);
    limb(flesh, [[side * 10, 23, 3]]);
  }
  return sheet.outline();
}

function crowd(wincing: boolean, beat: number): Sheet {
  const sheet = new Sheet(ROOM.w, 130)
    .fill(0, 6, ROOM.w, 124, (x, y) => earth[x % 10 === 0 || y < 11 ? 1 : 2])
    .stamp(block(ROOM.w, 5, PALE_WOOD), 0, 4)
    .fill(0, 40, ROOM.w, 90, night[1]);
  ROWS.forEach(({ radius, ground, count }, row) => {
    for (let i = 0; i < count; i++) {
      const person = onlooker(i + row * 11, radius, wincing);
      const stir = (i + row + beat) & 1;
      const x = Math.floor(((i + row / 3 + noise(i, row) * 0.2) * REPEAT) / count) + (wincing ? stir : 0);
      const y = ground + Math.floor(noise(row, i) * 7) + (wincing ? 0 : stir);
      for (let left = -REPEAT; left < ROOM.w; left += REPEAT) stand(sheet, person, left + x, y);
    }
  });
  return sheet;
}

export function crowdSprites(): Record<string, Animation> {
  return {
    'crowd/watch': loop(2, [crowd(false, 0), crowd(false, 1)]),
    'crowd/wince': loop(10, [crowd(true, 0), crowd(true, 1)]),
  };
}
