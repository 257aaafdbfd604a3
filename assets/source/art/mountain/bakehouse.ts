import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { torch } from '../rooms/fire';
import { loaf, sack } from '../rooms/props';
import { beam, shadow } from '../terrain/materials';
import { animate, beads, notice, scatter, smoke, turned } from '../terrain/sketch';
import { brickStack, candyPole, CRUST, drum, FIRE_FRAMES, FLOUR, iced, OVEN_BRICK, ovenMouth } from './pantry';

const { amber, blue, cream, earth } = RAMPS;
export const BEECH = [earth[1], earth[2], earth[3], earth[4], cream[3]];

export function greatOven(): Animation {
  const dome = iced(turned(new Sheet(88, 62).ellipse(44, 46, 43, 46, OVEN_BRICK), 0.76), 5, 8);
  const sheet = new Sheet(88, 110)
    .stamp(brickStack(18, 32), 54, 28)
    .stamp(dome, 0, 44)
    .stamp(
      drum(88, 5, () => cream),
      0,
      105,
    );
  return animate(sheet, 9, FIRE_FRAMES, (frame, i) =>
    smoke(frame, [62, 28], 25, i / FIRE_FRAMES).stamp(ovenMouth(44, 38, i), 20, 67),
  );
}

/** For the face of a cliff or the back of a cave. */
export function wallOven(): Animation {
  const sheet = new Sheet(36, 32).stamp(
    drum(36, 4, () => cream),
    0,
    28,
  );
  return animate(sheet, 9, FIRE_FRAMES, (frame, i) => frame.stamp(ovenMouth(32, 28, i), 2, 0));
}

export function ovenChimney(): Animation {
  return animate(new Sheet(24, 80).stamp(brickStack(20, 48), 2, 32), 6, 6, (frame, i) =>
    smoke(frame, [10, 32], 29, i / 6),
  );
}

export function standingPin(h: number): Sheet {
  return new Sheet(18, h).limb(BEECH, beads('9,4,3.6 9,14,2')).stamp(
    iced(
      drum(18, h - 14, () => BEECH),
      4,
      8,
    ),
    0,
    14,
  );
}

export function rollingPin(): Sheet {
  return new Sheet(88, 22)
    .limb(cream, beads('14,21,3 74,21,3'))
    .limb(BEECH, beads('4,9,3.6 16,9,2'))
    .limb(BEECH, beads('72,9,2 84,9,3.6'))
    .stamp(
      iced(
        Sheet.of(58, 18, (x, y) => BEECH[x > 55 || y > 15 ? 1 : y > 11 ? 2 : y > 7 ? 3 : 4]),
        3,
        4,
      ),
      15,
      0,
    );
}

export function flourSacks(): Sheet {
  return scatter(new Sheet(58, 54), sack(FLOUR), '14,0 0,20 28,20');
}

export function baguetteBasket(): Sheet {
  const sheet = new Sheet(40, 56);
  for (const [foot, tip, top] of beads('14,5,14 26,35,12 22,26,5 18,14,7')) {
    sheet.limb(CRUST, beads(`${foot},44,4 ${tip},${top},4`));
    for (let y = top + 1; y < 36; y += 7)
      sheet.stamp(grid('..WW WWh. hh..'), tip - 2 + ((foot - tip) * (y - top)) / (44 - top), y);
  }
  const wicker = Sheet.of(28, 20, (x, y) =>
    Math.min(x, 27 - x) < y / 6 ? null : earth[y < 2 || ((x >> 2) + (y >> 1)) & 1 ? 4 : 2],
  );
  return sheet.stamp(turned(wicker), 6, 36);
}

export function coolingRack(): Sheet {
  const sheet = beam(beam(new Sheet(56, 48), 0, 0, 3, 48), 53, 0, 3, 48);
  for (const y of [12, 27, 42]) beam(sheet, 0, y, 56, 3);
  scatter(sheet, loaf(21, 9), '4,2 29,2 4,32 29,32');
  return scatter(sheet, loaf(13, 9), '4,17 20,17 36,17');
}

/** The dough is asleep, and snores. */
export function risingDough(): Animation {
  const bowl = new Sheet(44, 18).ellipse(22, 0, 22, 21, (_, y) =>
    y === 5 || y === 6 ? cream[4] : blue[y < 2 ? 3 : 2],
  );
  return loop(
    3,
    times(4, (frame) => {
      const rise = [0, 2, 4, 2][frame]!;
      return new Sheet(44, 40)
        .limb(cream, beads(`22,${24 - rise / 2},${18 + rise / 4}`), { squash: 0.8 + rise / 40 })
        .stamp(grid('X..X.....X..X .XX.......XX. ii....X....ii'), 15, 16 - rise)
        .erase(0, 24, 44, 16)
        .stamp(shadow(turned(bowl), 0, 16, 44, 2), 0, 22);
    }),
  );
}

export function brazier(): Animation {
  const { frames, fps } = torch();
  return loop(
    fps,
    frames.map((fire) => new Sheet(14, 52).stamp(candyPole(4, 30), 5, 22).stamp(fire.crop(0, 0, 14, 24), 0, 0)),
  );
}

export function wheatSheaf(): Sheet {
  const sheet = new Sheet(28, 34);
  for (let i = -5; i <= 5; i++) {
    const top = 1 + Math.abs(i) * 1.4 + (i & 1) * 3;
    sheet
      .line([14 + i, 33], [14 + i * 0.4, 22], amber[3 - (i & 1)])
      .line([14 + i * 0.4, 22], [14 + i * 2.2, top + 4], amber[3 - (i & 1)]);
    sheet.stamp(grid('.W. WJE JWE WJE .JE'), 13 + i * 2.2, top);
  }
  return sheet.stamp(grid('rr.rr.rr rRrRrrrq rr.qq.qq ..r..q..'), 10, 21);
}

export const lickSign = (): Sheet => notice(['Não lamba', 'a montanha']);
