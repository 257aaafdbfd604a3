// A gate is repeated over its rectangle: bars, the tips that lead them, and the beam that they slide into.
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { INK, RAMPS, WHITE, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { amber, blue, cream, earth, gold, leaf, night, red, rose, steel, teal } = RAMPS;

interface Make {
  /** Across an upright, from 0 to 3, and down its length. */
  bar: (across: number, y: number) => Colour;
  /** Fills the gaps. Wooden bars with gaps would pass for a ladder. */
  boards?: Colour;
  rail: Ramp;
  stud: Sheet;
  tip: Ramp;
  beam: Ramp;
}

const ROUND = [4, 3, 3, 2] as const;
const MAKES: Record<string, Make> = {
  meadow: {
    bar: (across, y) => earth[ROUND[across]! - (across === 2 && noise(y >> 2) > 0.5 ? 1 : 0)]!,
    boards: earth[2],
    rail: night,
    stud: grid('43 31'),
    tip: steel,
    beam: earth,
  },
  town: { bar: (across) => steel[[3, 4, 2, 1][across]!]!, rail: night, stud: grid('YG Gh'), tip: gold, beam: steel },
  marsh: {
    bar: (across, y) => (y % 16 === 13 ? leaf[1] : y % 16 === 12 ? leaf[4] : teal[ROUND[across]! - 1]!),
    rail: [earth[0], earth[0], earth[1], earth[2], earth[3]],
    stud: grid('C..c .Wc. .cC. c..C'),
    tip: cream,
    beam: leaf,
  },
  mountain: {
    bar: (across, y) =>
      (y + across) % 8 < 4 ? red[[3, 2, 2, 1][across]!]! : [WHITE, WHITE, rose[4], rose[3]][across]!,
    rail: amber,
    stud: grid('T8 87'),
    tip: [cream[1], cream[2], cream[3], cream[4], WHITE],
    beam: amber,
  },
};

const isBar = (x: number): boolean => x % 8 >= 2 && x % 8 <= 5;

function upright({ bar, boards }: Make, x: number, y: number): Colour {
  if (isBar(x)) return bar((x % 8) - 2, y);
  if (boards) return x === 0 || x === 15 ? INK : boards;
  return x % 8 === 1 || x % 8 === 6 ? INK : `${INK}70`;
}

function bars(make: Make): Sheet {
  const { rail, stud } = make;
  const sheet = Sheet.of(16, 16, (x, y) => upright(make, x, y));
  sheet.fill(0, 3, 16, 6, (_, y) => [INK, rail[4], rail[3], rail[3], rail[2], INK][y - 3]);
  for (const x of [4, 12]) sheet.stamp(stud, x - stud.w / 2, 6 - stud.h / 2);
  return sheet;
}

function tips({ tip }: Make): Sheet {
  const point = grid('######## #dccbba# #ddcbba# .#dcba#. .#dcba#. ..#cb#..', {
    a: tip[1],
    b: tip[2],
    c: tip[3],
    d: tip[4],
  });
  return new Sheet(16, 6).stamp(point, 0, 0).stamp(point, 8, 0);
}

function beam({ beam: ramp }: Make): Sheet {
  return Sheet.of(16, 6, (_, y) => [INK, ramp[4], ramp[3], ramp[2], ramp[1], INK][y]).stamp(grid('YG Gh'), 7, 2);
}

/** The same piece for a gate that lies flat. It stays lit from the top left. */
const lying = (sheet: Sheet): Sheet => Sheet.of(sheet.h, sheet.w, (x, y) => sheet.get(y, x));

/** Where an open gate will come down. */
const GROOVE = Sheet.of(16, 16, (x, y) => (x % 8 > 2 && x % 8 < 5 && y % 4 < 2 ? `${INK}38` : null));

/** For its template. */
function whole(make: Make): Sheet {
  const tile = bars(make);
  return new Sheet(16, 64)
    .fill(0, 0, 16, 58, (x, y) => tile.get(x, (y + 6) % 16))
    .stamp(tips(make), 0, 58)
    .stamp(beam(make), 0, 0);
}

export function gates(): Record<string, Sheet> {
  const pieces = Object.entries(MAKES).flatMap(([region, make]) =>
    Object.entries({ bars: bars(make), tips: tips(make), beam: beam(make), groove: GROOVE }).flatMap(
      ([piece, sheet]): [string, Sheet][] => [
        [`${region}/upright/${piece}`, sheet],
        [`${region}/flat/${piece}`, lying(sheet)],
      ],
    ),
  );
  return { ...Object.fromEntries(pieces), whole: whole(MAKES.meadow!) };
}

/** A Trainer's net, repeated upwards, and the flags on its posts. */
export function net(): Record<string, Sheet> {
  const post = (x: number, y: number): Colour =>
    x === 0 || x === 3 ? INK : y % 8 < 4 ? blue[4 - x]! : x === 1 ? WHITE : cream[3];
  const mesh = Sheet.of(24, 16, (x, y) => {
    if (x < 4 || x > 19) return post(x % 4, y);
    return (x + y) % 8 === 0 || (x - y + 16) % 8 === 0 ? blue[4] : `${blue[0]}68`;
  });
  const orb = grid('.BIb. BwBbv GGYgh wwwCc .CCc.');
  const top = new Sheet(26, 12)
    .fill(2, 6, 22, 2, (_, y) => gold[y === 6 ? 3 : 1])
    .stamp(grid('rRr.GYG.bBb.LML rrr.GGG.bbb.LLL .r...g...v...l.'), 5, 8)
    .stamp(orb, 0, 1)
    .stamp(orb, 21, 1);
  return { mesh, top: top.outline() };
}
