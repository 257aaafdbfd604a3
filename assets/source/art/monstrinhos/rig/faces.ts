import { grid } from '../../lib/grid';
import { INK, RAMPS, type Colour, type Ramp } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import type { Eyes } from './poses';

// The near eye, with the nose to its right. `b` and `B` are the iris, `-` is the lash.
const SHUT = {
  blink: '...... ...... -....- .----.',
  hurt: '--.... .---.. ...--- .---.. --....',
  out: '.----. -....- -.--.- -.-..- -..--. .-....',
  happy: '..--.. .----. --..-- -....-',
};
const STYLES = {
  /** Babies: 6×8. */
  round: {
    open: '.####. #ww### #ww### ###### #b##w# #bbbb# #bBBb# .####.',
    fierce: '--.... .---.. #w#--- #ww### #b##b# #bBBb# .####.',
  },
  /** Youths: 6×7, with a white. */
  bright: {
    open: '.----. -wbw#- -wbw## -wb### -wBb#b .wwBB. ..---.',
    fierce: '--.... .---.. -w#--- -wbw## -wb##b .wwBB. ..---.',
  },
  /** Adults: 7×6, under a brow. */
  keen: {
    open: '.---... -ww---. -wbw#-- -wb##b. .wwBBw. ..----.',
    fierce: '--..... .---... -ww---. -wwB#-- .wwBBw. ..----.',
  },
  /** Gentle, with lashes: 7×6. */
  calm: {
    open: '-.----. .-ww##- --ww##- .#b##b# .wbBBb. ..www..',
    fierce: '-...... .---... --w#--- .#b##b# .wbBBb. ..www..',
  },
  /** Owls and bosses: 8×9. */
  huge: {
    open: '..####.. .#bbbb#. #bww##b# #bww##b# #b####b# #B###wB# #BB##BB# .#BBBB#. ..####..',
    fierce: '--...... .---.... #bb---.. #bww#--- #b####b# #BB##BB# .#BBBB#. ..####..',
  },
};

export interface EyeOptions {
  style?: keyof typeof STYLES;
  iris?: Ramp;
  /** A light colour keeps shut eyes visible on dark fur. */
  lash?: Colour;
}

export function eyePicture(eyes: Eyes, far: boolean, options: EyeOptions): Sheet {
  const { style = 'round', iris = RAMPS.blue, lash = INK } = options;
  const near =
    eyes === 'open' || eyes === 'fierce'
      ? grid(STYLES[style][eyes], { b: iris[2], B: iris[3], '-': INK })
      : grid(SHUT[eyes], { '-': lash });
  if (!far || eyes === 'out') return near;
  const narrow = Sheet.of(near.w - 1, near.h, (x, y) => near.get(x < 2 ? x : x + 1, y));
  // Mirroring an open round eye would put its highlight on the side away from the light.
  return eyes === 'open' && style !== 'keen' && style !== 'calm' ? narrow : narrow.flipped();
}

const MOUTHS = {
  smile: '#...# .###.',
  cat: '#..#..# .##.##.',
  fang: '#..... .##### ..w...',
  flat: '####',
};
export type MouthStyle = keyof typeof MOUTHS;

export function mouthPicture(open: number, style: MouthStyle): Sheet {
  if (open < 0.3) return grid(MOUTHS[style]);
  return grid(open < 0.7 ? '.##. #qm# .##.' : '..... ##### #wQQ# #Qmi# .###.');
}
