import { icon, type Drawings } from '../../battle/icons/icon';
import { RAMPS, WHITE } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { OBJECTIVES } from '../../table/icons';
import { SKILL_SIGNS } from './symbols';

const THOUGHTS: Drawings = {
  wait: SKILL_SIGNS.waiting,
  ask: SKILL_SIGNS.asking,
  share: SKILL_SIGNS.sharing,
  choose: SKILL_SIGNS.choosing,
  again: SKILL_SIGNS.again,
  heart: OBJECTIVES.heart,
  sad: `
    ....IIIBB.... ..IIIBBBBBB.. .IIBBBBBBBBb. .IBBBBBBBBBb. IBBBVBBBVBBBb IBBBVBBBVBBBb BBBwBBBBBBBBb BBwwBBBBBBBBb
    BBwIBVVVBBBbb .BBBVBBBVBBb. .bBBBBBBBBbb. ..bbBBBbbbb.. ....bbbbb....`,
  sleep: `
    .......UUUUUUP .......ppppPPp ..........PPp. .........PPp.. ........PPp... .......UPUUUUP IIIIB..ppppppp ..Bb.......... .Bb...........
    Bb............ BBBBb.........`,
  idea: OBJECTIVES.bulb,
};

function bubble(thought: string | Sheet): Sheet {
  const inside = (x: number, y: number): boolean =>
    Math.abs((x - 10.5) / 11) ** 3.4 + Math.abs((y - 9) / 9.6) ** 3.4 < 1;
  return Sheet.of(22, 22, (x, y) => (inside(x, y) ? (inside(x + 1, y + 1) ? WHITE : RAMPS.cloud[2]) : null))
    .stamp(picture('wwww4 www4. ww4.. w4...'), 7, 18)
    .stamp(icon(thought, 16), 3, 2)
    .outline();
}

/** What someone says, as a picture. */
export function bubbles(): Record<string, Sheet> {
  return Object.fromEntries(Object.entries(THOUGHTS).map(([id, thought]) => [`bubble/${id}`, bubble(thought)]));
}
