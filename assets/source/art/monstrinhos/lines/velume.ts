import { dim, flame, pale, RAMPS, scaled, type Figure, type Species } from '../rig';
import { drifting, GLINT, sided } from '../trappings';

const { cream, gold, plum, blue } = RAMPS;
const WAX = pale(plum);
const CRYSTAL = '.I. IwB IBb IBb .b.';

/** A drum of wax with a melted rim, under a flame that gutters as the body slumps. */
function candle(f: Figure, x: number, y: number, wide: number, tall: number, fire: number): void {
  const { sway, slump, striking } = f.pose;
  f.place(x, y, 0, () => {
    f.shape(WAX, scaled('-1,0! -1,1! 1,1! 1,0!', wide, tall));
    f.place(0, tall, 0, () => {
      const drips = '-10,2! 0,2.6 10,2! 11,-2 9.5,-5 7,-2 3,-2 1,-4 -2,-2 -6,-2.5 -8,-9 -11,-7 -11,-2';
      f.shape(pale(pale(cream)), scaled(drips, wide / 10, Math.max(0.6, wide / 11)), { edge: false });
      flame(f, 0, 3, sway * 6, fire * (1 - slump * 0.6) + (striking ? 2 : 0));
    });
  });
}

function stub(f: Figure): void {
  const { swing, striking } = f.stand(2).pose;
  f.leg(dim(gold), '-5,4,2 -5,1.5,2 -3,1.5,2').leg(dim(gold), '5,4,2 6,1.5,2 8,1.5,2');
  f.limb(gold, '-14,7,1.2 -20,8,1.3 -22,12,1.3 -19,16,1.3 -15,14,1.2 -15,10,1');
  f.joint(9, 14, swing * 40, () => {
    f.limb(pale(RAMPS.earth), '15,11,1 18,20,1').limb(WAX, '9,13,2.4 15,13,2.2');
    flame(f, 18.5, 21, 0, striking ? 11 : 6);
  });
  f.head(0, 8, () => {
    candle(f, 0, 7, 10.5, 19, 15);
    f.eyes('-2,17 7,17', { iris: gold }).mouth('3,11.5', 'cat').stamp('ii', '-6,12');
  });
  f.shape(gold, '-16,9! 0,7.5 16,9! 12,4 0,3 -12,4').stamp('Pp po', '1,5.5');
}

function candelabrum(f: Figure): void {
  const { swing, sway } = f.stand(7).pose;
  f.shape(dim(plum), `-5,22! -11,15 ${sway * 2 - 17},5! -10,7! -6,4! 0,7! 8,6! 6,22!`).stamp(GLINT, '-9,11');
  for (const side of [-1, 1]) {
    f.leg(gold, sided('1,9,2 6,6,1.8 7,1.6,1.6 11,2,1.8', side));
    f.joint(side * 3, 17, swing * (side * 10 + 14), () => {
      f.limb(gold, sided('2,17,1.6 9,14,1.5 16,16,1.5 19,22,1.5', side));
      candle(f, side * 19, 24, 3, 8, 9);
      f.limb(gold, sided('15,23.5,1.3 23,23.5,1.3', side));
    });
  }
  f.limb(gold, '0,9,3 0,12,1.8 0,16,4 0,20,2').stamp('.P. PUp .o.', '0,16');
  f.head(0, 21, () => {
    candle(f, 0, 22, 8.5, 16, 13);
    f.eyes('-2,30 5.5,30', { style: 'bright', iris: gold }).mouth('2,25');
    f.shape(gold, '-11,24! 0,22.5 11,24! 6,19.5 -6,19.5');
  });
}

function chandelier(f: Figure): void {
  const { swing, sway } = f.stand(6).pose;
  f.joint(0, 40, sway * 2, () => {
    for (const side of [-1, 1]) {
      f.limb(dim(gold), sided('3,24,1.5 12,27,1.5 16,32,1.4 17,38,1.4', side));
      candle(f, side * 17, 40, 2.5, 7, 9);
      f.limb(gold, sided('14,39.5,1.2 20,39.5,1.2', side));
      f.joint(side * 4, 22, side * swing * 9, () => {
        f.stroke(blue[4], sided('28,21 28,15', side)).stroke(blue[4], sided('20,17 20,11', side));
        f.stamp(CRYSTAL, sided('28,13 20,8', side));
        f.limb(gold, sided('4,22,2 12,18,1.9 21,17,1.8 27,20,1.6 28,25,1.5', side));
        candle(f, side * 28, 27, 3, 8, 10);
        f.limb(gold, sided('24,26.5,1.3 32,26.5,1.3', side));
      });
      f.shape(pale(blue), sided('11,17! 14,10! 11,4! 8,10!', side));
    }
    f.shape(pale(plum), '0,17! 5,9! 0,0! -5,9!').stamp('w w', '-1,10');
    f.shape(gold, '-13,27! 13,27! 10,19 0,14! -10,19').mark(plum, '-13,23,1.6 0,20,1.8 13,23,1.6');
    f.stamp('..I.. .IwB. IwBBb .BBb. ..b..', '0,21');
  });
  f.head(0, 27, () => {
    candle(f, 0, 27, 9.5, 17, 18);
    f.eyes('-3,36 5.5,36', { style: 'keen', iris: gold }).mouth('2,31', 'fang');
    f.shape(gold, '-14,32! -8,28! 0,27.5 8,28! 14,32! 11,25! -11,25!');
  });
  drifting(f, [GLINT], '-27,52 27,53');
}

export const velume: Species = {
  id: 'velume',
  stages: [stub, candelabrum, chandelier],
  radiant: [
    [gold, RAMPS.cloud],
    [RAMPS.amber, blue],
    [plum, RAMPS.teal],
    [blue, RAMPS.rose],
  ],
  road: `
    ..........j.......
    .........jj.......
    ........jjYj.j....
    .......jjYYjjj....
    .......jYwwYj.....
    ........jYYj......
    .........##.......
    .....WWWWWWWCC....
    .....WCPWPPPWc....
    .....WCUUUUUUP..j.
    .GG..CUw#UUw#P.jYj
    G..g.UU##UU##P..E.
    G..g.UiUUUUUUPUUE.
    .G.g.PUUU##UPp....
    ..GYYGGGGGGGgggg..
    ....gggggggghh....
    ......g....g......
    ......Gg...Gg.....`,
};
