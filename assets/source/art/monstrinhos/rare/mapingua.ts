import { dim, leaf, matte, RAMPS, type Figure, type Ramp, type Species } from '../rig';
import { bigEye, bright, SNOW, teeth } from './features';

const { amber, cream, earth, gold, leaf: green, red, rose } = RAMPS;
const FUR: Ramp = [earth[0], earth[1], amber[1], earth[3], earth[3]];
const SHAGGY = { rough: 0.45 };

function claws(f: Figure, x: number, y: number): void {
  for (const off of [-4, 0, 4])
    f.limb(SNOW, `${x + off},${y},1.8 ${x + off + 2},${y - 5},1.5 ${x + off},${y - 10},0.6`);
}

function sloth(f: Figure): void {
  const { sway, swing, mouth } = f.stand(6).pose;
  f.joint(13, 40, Math.abs(swing) * 8, () => {
    f.limb(dim(FUR), '13,40,7 23,30,6 25,18,6.4', SHAGGY);
    claws(f, 25, 13);
  });
  f.leg(dim(FUR), '7,15,7 9,4,5.6').leg(FUR, '-11,15,8 -12,4,6');
  f.planted(() => f.stamp('w.w.w 4.4.4', '-9,1 12,1'));
  f.limb(FUR, '-2,23,16 -3,38,17', SHAGGY).mark(matte(cream), '5,20,10', SHAGGY);
  const gape = 2 + mouth * 3;
  f.shape(dim(red), `-3,22! 5,${20 + gape} 13,22! 10,${18 - gape} 1,${18 - gape}`).mark(rose, `6,${17 - gape},3`);
  teeth(f, [1, 20 + gape, 9, 20 + gape], 3, -4);
  f.shape(matte(green), `6,54 -6,58 -18,52 -24,41 ${sway - 23},32! -19,38! -16,34! -13,42! -9,39! -5,46!`);
  f.limb(bright(cream), '-14,54,1.5 -15,59,1.5')
    .shape(red, '-21,58! -19,63 -14,64 -9,60! -15,59')
    .stamp('w..w', '-16,61');
  [-20, 30].forEach((degrees) => leaf(f, green, -4, 56, degrees + sway * 8, 9, 2));
  f.head(6, 38, () => {
    f.limb(FUR, '10,43,13.5', { squash: 0.95 }).mark(bright(cream), '12,43,11', { squash: 0.98 });
    f.mark(matte(earth), '3,41,1.4 7,45,2.2 18,45,2.2 22,41,1.3');
    bigEye(f, 12.5, 47, { radius: 5.6, iris: gold, lid: earth[3], side: 0, droop: 0.36 });
    f.stamp('DDDD .DD.', '14,38.5').stamp(mouth > 0.3 ? '.####. #QmmQ# .####.' : '#......# .######. .w....w.', '13,35');
  });
  const reach = f.pose.striking ? 14 : 0;
  f.place(reach, -reach / 2, 0, () =>
    f.joint(-12, 38, swing < 0 ? swing * -14 : swing * (reach ? -90 : -25), () => {
      f.limb(FUR, '-13,36,7 -21,27,6.2 -20,17,7', SHAGGY).mark(gold, '-29,26,1.5 -13,24,1.5');
      claws(f, -20, 12);
    }),
  );
}

export const mapingua: Species = {
  id: 'mapingua',
  look: sloth,
  road: `
    ....Rwr..L............
    ...Rrrrq.L............
    .....CLLLLEEEEE.......
    ...LLLLllEEWWWWEe.....
    ..LLllllEEWeeeeWCe....
    ..LlllkfEWe####eCe....
    .LlklkffEWwwG#weCe....
    .lkEkffffWWwggwCCd....
    .kEEfffffdWWDDCCdfe...
    .EEffdfffffCCCCdffe...
    EEffdffffCCddddfdffe..
    EEffdfffCCCCCCcfdffe..
    GGggdfffCQwQwQcfdffe..
    EfffdfffcCQmmQcfdfed..
    Efffdffffccccced.w.w..
    w.w.wffffffeeed..4.4..
    4.4.4Effd..ffed.......
    .....Effd..ffed.......
    .....fwfw..ewew.......`,
};
