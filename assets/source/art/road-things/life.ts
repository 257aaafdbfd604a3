import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';

const flipbook = (fps: number, w: number, h: number, pictures: readonly string[]): Animation =>
  loop(
    fps,
    pictures.map((text) => grid(text).padded(w, h)),
  );

const HALF_OPEN = '.Y...Y. .GGdGG. ..RdR.. ..R.R.. .......';
const GLIDING = '.......... ......bb.. v..bBbb#bG vvbBBBbRR. ..vvbWRR.. ....WW.... .......... ..........';
const PERCHED = '......bb.. .....bb#bG v..bbbbRR. vvbBBbRRR. ..vvvWWR.. ....WWC... ....h.h...';
const PECKING = 'v......... vvbbb..... .vBBbbbb.. ..vvWRb#b. ...WWRRbb. ....h.h.G.';

export const life = (): Record<string, Animation> => ({
  butterfly: flipbook(10, 8, 6, [
    'YY...YY YGGdGGY .GRdRG. .RR.RR. .......',
    HALF_OPEN,
    '...Y... ...G... ...R... ...d... .......',
    HALF_OPEN,
  ]),
  bird: flipbook(12, 10, 10, [
    '..B....... ..BB...... ..bBB.bb.. v..bBbb#bG vvbbbbbRR. ..vWWWRR.. ....WW.... .......... ..........',
    GLIDING,
    '......bb.. v..bbbb#bG vvbBBBbRR. ..vBBbRR.. ..BBbW.... ..Bb...... ..b....... ..........',
    GLIDING,
  ]),
  birdPeck: flipbook(6, 10, 8, [PERCHED, PERCHED, PERCHED, PECKING, PERCHED, PECKING]),
});
