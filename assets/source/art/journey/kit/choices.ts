import type { Drawings } from '../../battle/icons/icon';
import { glint } from '../../effects/shapes';
import { RAMPS, WHITE } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { beads, points } from '../../terrain/sketch';
import { largeStar } from './symbols';

const { gold, blue, steel, earth, rose, plum } = RAMPS;
const blank = (): Sheet => new Sheet(30, 30);

function crossedSwords(): Sheet {
  const sword = Sheet.of(28, 28, (x, y) => {
    const [along, across] = [x - y, x + y - 27];
    if (along > -9 && Math.abs(across) <= Math.min(3, 27 - along))
      return [WHITE, WHITE, steel[4], WHITE, steel[3], steel[3], steel[2]][across + 3];
    if (along > -13 && along <= -9 && Math.abs(across) < 8) return gold[along > -11 ? 3 : across < 0 ? 2 : 1];
    return along <= -13 && Math.abs(across) < 2 ? earth[along % 3 ? 3 : 2] : null;
  })
    .limb(gold, beads('2.4,25.6,2.4'), { edge: false })
    .outline();
  const both = blank().stamp(sword.flipped(), 0, 0).stamp(sword, 0, 0);
  // The icon's own line goes round the pair; only the line between the blades is kept.
  const inner = (x: number, y: number): boolean =>
    points('1,0 -1,0 0,1 0,-1').every(([dx, dy]) => both.get(x + dx, y + dy));
  return both.map((colour, x, y) => (inner(x, y) ? colour : null));
}

function orb(): Sheet {
  const sheet = blank().limb(blue, beads('15,12,11.5')).stamp(picture('..www .ww.. ww... w....'), 7, 4);
  glint(sheet, [15, 12], 4, blue[4], WHITE);
  for (const claw of [
    '2,10,1.2 3.5,18,1.8 10,23,2.2 15,24,2',
    '28,10,1.2 26.5,18,1.8 20,23,2.2 15,24,2',
    '15,19,1.4 15,26,2.6',
  ])
    sheet.limb(gold, beads(claw));
  return sheet.limb(gold, beads('10,28.4,1.6 20,28.4,1.6'));
}

function healingHeart(): Sheet {
  const sheet = blank()
    .limb(rose, beads('21.5,10,7.5 19,16,6.5 15,25,2.4'))
    .limb(rose, beads('8.5,10,7.5 11,16,6.5 15,25,2.4'), { edge: false });
  const body = (x: number, y: number): boolean => sheet.get(x, y) !== null;
  return sheet
    .map((_, x, y) => rose[!body(x + 2, y + 2) ? 1 : !body(x - 2, y - 2) ? 3 : 2])
    .stamp(picture('.AAA AAw. A...'), 4, 5)
    .fill(14, 10, 4, 12, rose[1])
    .fill(10, 14, 12, 4, rose[1])
    .fill(13, 9, 4, 12, WHITE)
    .fill(9, 13, 12, 4, WHITE);
}

function highFive(): Sheet {
  const friend = `
    ...111111...... .1122111111.... .1211111111..SS 1111SSSSS11..SS 111SSSSSSSS..SS 11SS#SSS#SS.SS. 1sSS#SSS#SS.SS. .sSSSSSSSSS.88. .ssSSQQQSS.888.
    ..ssSSQSSs887.. ....ssss8887... ..T88888887.... .T8888887...... .88788887...... .SS788887...... .SS777777...... ...vvvvvv...... ...vv..vv......
    ...Ss..Ss...... ...rRR.rRR.....`;
  const dressed = (letters: string): Sheet =>
    picture(friend.replace(/[12SsT87]/g, (old) => letters['12SsT87'.indexOf(old)]!));
  return blank()
    .stamp(dressed('deEeIBb'), 0, 10)
    .stamp(dressed('gGSsAim').flipped(), 15, 10)
    .stamp(largeStar(gold, 6), 9, 0);
}

/** The moves of a battle, large, for a child who chooses by pictures. They echo the small icons of the same moves. */
export const CHOICES: Drawings = {
  attack: crossedSwords(),
  skill: glint(blank().stamp(largeStar(gold, 15), 0, 0), [25, 4], 3, plum[3], WHITE),
  capture: orb(),
  heal: healingHeart(),
  together: highFive(),
};
