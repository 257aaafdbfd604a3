import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { DOUGH, FLESH, LINEN } from '../rooms/materials';
import { beads } from '../terrain/sketch';

const { earth, steel, plum, leaf, gold, red, blue, night } = RAMPS;
const GREEN = [leaf[1], leaf[2], leaf[3], leaf[3], leaf[4]];
const EYES = { open: '.ww...ww. .w#...w#. .w#...w#.', glad: '......... .##...##. #..#.#..#' };
const MOUTHS = { smile: 'y.....y .yyyyy.', laugh: '####### #ww#ww# .#QmQ#. ..###..' };

interface Guest {
  coat: readonly Colour[];
  skin: readonly Colour[];
  /** Drawn after the body, and after the face. `y` is how far the head has sunk. */
  behind(sheet: Sheet, y: number): void;
  before(sheet: Sheet, y: number): void;
}

/** The road's people, at the size of the court. */
const GUESTS: Record<string, Guest> = {
  beggar: {
    coat: steel.slice(0, 4),
    skin: FLESH,
    behind: (sheet, y) =>
      sheet
        .stamp(grid('lklkl kllll llllk lklkl'), 19, 52)
        .limb(earth, beads(`24,${41 + y},11`), { squash: 0.45 })
        .limb(earth, beads(`12,${22 + y},2 23,${28 + y},12`)),
    before: (sheet, y) =>
      sheet
        .limb(LINEN, beads(`21,${39 + y},3 27,${42 + y},4 32,${39 + y},2.6`), { rough: 0.5 })
        .stamp(grid('.FR. RRRr .rr.'), 27, 30 + y)
        .stamp(grid('lkl kll llk'), 16, 19 + y),
  },
  witch: {
    coat: plum,
    skin: GREEN,
    behind: (sheet, y) => sheet.limb(steel, beads(`20,${28 + y},8 15,${42 + y},4`), { rough: 0.5 }),
    before: (sheet, y) =>
      sheet
        .limb(GREEN, beads(`29,${31 + y},2 37,${33 + y},1.3`))
        .limb(plum, beads(`25,${21 + y},18`), { squash: 0.2 })
        .limb(plum, beads(`25,${15 + y},7 22,${7 + y},4 15,${3 + y},2 11,${6 + y},1`), { edge: false })
        .fill(18, 17 + y, 14, 2, gold[3]),
  },
  vendor: {
    coat: red,
    skin: FLESH,
    behind: (sheet, y) => {
      [red[2], LINEN[4], blue[2]].forEach((stripe, i) =>
        sheet.fill(0, 46 + i * 3, 46, 3, (u, v) => sheet.get(u, v) && stripe),
      );
      sheet.limb(night, beads(`22,${28 + y},9`));
    },
    before: (sheet, y) =>
      sheet
        .stamp(grid('..###.###.. ####...####'), 22, 32 + y)
        .limb(DOUGH, beads(`25,${21 + y},19`), { squash: 0.22 })
        .limb(DOUGH, beads(`25,${16 + y},8`), { squash: 0.75, edge: false })
        .fill(17, 18 + y, 16, 2, red[2]),
  },
};

function guest({ coat, skin, behind, before }: Guest, sink: number, hand: string, merry: boolean): Sheet {
  const sheet = new Sheet(48, 66)
    .stamp(grid('.eEe.....eEe... eeeEEe..eeeEEe. dddddd..dddddd.'), 17, 63)
    .limb(coat, beads(`24,${44 + sink},8 24,54,10`));
  behind(sheet, sink);
  sheet.limb(skin, beads(`26,${30 + sink},8.6`)).stamp(grid(EYES[merry ? 'glad' : 'open']), 23, 26 + sink);
  before(sheet, sink);
  return sheet
    .stamp(grid(MOUTHS[merry ? 'laugh' : 'smile']), 24, 35 + sink)
    .limb(coat, beads(`33,${46 + sink},3 ${hand},2.4`))
    .limb(skin, beads(`${hand},2.8`))
    .limb(coat, beads(`16,${45 + sink},3 13,53,2.4`))
    .limb(skin, beads('14,55,2.6'))
    .outline();
}

export function guestSprites(): Record<string, Animation> {
  return Object.fromEntries(
    Object.entries(GUESTS).flatMap(([name, one]) => [
      [`${name}/idle`, loop(3, [guest(one, 0, '42,47', false), guest(one, 1, '42,48', false)])],
      [`${name}/merry`, loop(5, [guest(one, 0, '43,36', true), guest(one, 2, '41,41', true)])],
    ]),
  );
}
