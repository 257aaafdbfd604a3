import { dim, pale, RAMPS, type Figure, type Ramp, type Species } from '../rig';
import { drifting, HEART, sided } from '../trappings';

const { cream, night, earth, rose, leaf: green, gold, blue, cloud } = RAMPS;
const HONEY = pale(cream);
const VEST = pale(night);
const COAT = pale(earth);
const ANT = '.....r.r ......r. Rr.r.RRr rrqrqr#r .q.q.q..';

/** A head that tapers to a long, drooping snout, with the tongue out when the mouth is open. */
function head(f: Figure, fur: Ramp, x: number, y: number, radius: number, snout: number): void {
  f.place(x, y, 0, () => {
    f.limb(dim(fur), `1,${radius},2.8`);
    if (f.pose.mouth > 0.3) f.limb(pale(rose), `${snout},-6,0.9 ${snout + 4},-5,0.9 ${snout + 4},0,0.9`);
    f.limb(fur, `0,0,${radius} ${snout * 0.45},-1,${radius * 0.5} ${snout * 0.75},-2.6,2.6 ${snout},-5,2`);
    f.mark(VEST, `${snout + 1},-5.5,2.8`).stroke(fur[0], `${snout * 0.3},-3 ${snout * 0.45},-4`);
    f.limb(fur, `${-radius * 0.65},${radius * 0.8},3.4`).mark(pale(rose), `${-radius * 0.65},${radius * 0.8},1.7`);
  });
}

function claws(f: Figure, x: number, y: number, degrees: number): void {
  f.place(x, y, degrees, () => {
    for (const across of [-2.2, 1.2])
      f.place(across, 0, 0, () => f.shape(pale(cloud), '-1.4,0! -1,4 2,7! 1.6,3 1.4,0!'));
  });
}

function cub(f: Figure): void {
  const { sway, swing, striking } = f.stand(2).pose;
  f.joint(-7, 6, sway * 8, () =>
    f.shape(COAT, '-5,9! -11,12 -13,19 -18,26! -19,21! -23,21! -21,16! -24,13! -20,10! -20,6! -13,3 -5,2!'),
  );
  f.leg(dim(HONEY), '5,5,3 10,2.6,2.6').limb(HONEY, '-1,11,9').mark(VEST, '-10,18! -3,19! 3,3! -10,5!');
  f.leg(HONEY, '-3,5,3.4 2,2.8,2.8').stamp('ii im', '3,3');
  f.place(swing * 2, Math.max(0, -swing) * 2, 0, () => {
    f.shape(rose, '9,16! 6,19 2,16 4,10 9,6! 14,10 17,16 13,19').stamp('A', '13,17');
    f.limb(HONEY, '-2,15,2.8 2,11,2.6 7,11,2.4').stamp('ww .. ww', '10,11');
  });
  f.head(0, 18, () => {
    head(f, HONEY, 0, 26, 9, 22);
    f.eyes('2,26.5', { iris: earth })
      .stamp('ii', '-2,21.5')
      .stamp(ANT, `1,${39 + Math.abs(sway)}`);
  });
  if (striking) drifting(f, [HEART], '24,12');
}

function hugger(f: Figure): void {
  const { sway, swing } = f.stand(7).pose;
  f.joint(-5, 10, sway * 6, () =>
    f.shape(COAT, '-3,15! -13,13 -21,17 -28,18! -25,13! -28,10! -23,8! -24,4! -18,4! -16,1! -4,5!'),
  );
  for (const side of [1, -1]) {
    f.leg(HONEY, sided('4,12,4.4 7,6,3.4 7,2.4,2.6 10,2,2.2', side));
    f.joint(side * 6, 27, -side * (swing * 20 + sway * 3), () => {
      f.place(side * 23, 32, side * 30, () => claws(f, 0, 2, side < 0 ? 0 : -25));
      f.limb(HONEY, sided('6,27,3.8 15,26,3.6 22,31,4.2', side)).mark(VEST, sided('16,31,1.3 20,24,1.3', side));
      f.stamp('ii. iim .m.', sided('22,31', side));
    });
  }
  f.limb(VEST, '0,15,9 0,25,8').mark(HONEY, '1,29,4.5 1,14,5.5').stamp(HEART, '1,18');
  f.shape(green, '-8,31! 8,31! 5,27 1,23! -4,27');
  f.head(0, 31, () => {
    f.joint(0, 37, -22, () => {
      head(f, HONEY, 0, 38, 7.5, 22);
      f.eyes('1.5,38.5', { style: 'bright', iris: earth }).stamp(ANT, '12,45');
    });
  });
}

function standard(f: Figure): void {
  const { sway, swing, striking } = f.stand(9).pose;
  f.joint(-15, 24, sway * 3, () => {
    f.shape(
      green,
      `-10,24! -7,38 -3,52 ${2 + sway},64! -9,63 -20,${60 + sway} -32,62! -28,55! -33,51! -28,47! -33,42! -27,39! -30,33! -24,31! -25,25! -18,20!`,
    );
    f.mark(gold, '-30,60,4 -31,46,4.4 -26,33,4.4 -20,22,4').shape(
      rose,
      '-15,51! -18,55 -22,52 -20,46 -15,41! -10,46 -8,52 -12,55',
    );
    f.limb(COAT, `-14,22,4 -8,36,2.6 -3,51,2 ${2 + sway},63,1.2`);
  });
  f.leg(dim(COAT), '-7,17,5 -4,8,3.6 -5,2.6,2.8 -1,2.2,2.2');
  f.joint(12, 24, swing * -22, () => {
    claws(f, 25, 17, 100);
    f.limb(dim(HONEY), '12,23,5 18,16,4 24,17,3.6').mark(VEST, '21,12,1.5 21,22,1.5');
  });
  f.limb(COAT, '-13,20,8.5 -2,22,9.5 8,27,10');
  f.mark(pale(cloud), '-14,32! 0,30 16,34! 19,20! 6,16!').mark(VEST, '-9,29! 2,27.5 17,30! 18,22! 7,19!');
  f.leg(COAT, '-14,16,6 -17,8,4 -17,2.8,3 -12,2.4,2.4');
  f.leg(HONEY, '6,17,5 7,9,4.4 8,3.6,3.8')
    .mark(VEST, '2,8,1.7 13,8,1.7')
    .planted(() => claws(f, 10, 3, 80));
  f.head(10, 32, () => {
    f.limb(COAT, '9,30,6.5 11,37,6');
    for (const bead of ['4,34', '8,31', '13,30']) f.limb(green, `${bead},2.4`).stamp('.i. iYi .i.', bead);
    f.joint(12, 41, -10, () => {
      head(f, HONEY, 12, 41, 7, 20);
      f.eyes('13.5,41.5', { style: 'calm', iris: earth }).stamp(ANT, '25,46');
    });
  });
  drifting(f, [striking ? HEART : ANT], striking ? '22,56 12,58' : '-2,36');
}

export const tamanduco: Species = {
  id: 'tamanduco',
  stages: [cub, hugger, standard],
  radiant: [
    [green, RAMPS.plum],
    [earth, rose],
    [night, blue],
  ],
  road: `
    .........Rr.r.........
    ........rqrqr.........
    J......WW.WWW.........
    JJ.....WiWWWWW........
    JJE.....WWw#WWWWW.....
    JEE.....WW##WWCCWWWC..
    JJEe....CiWWCc....CC11
    .JEe.....CCc........11
    JEEe....11WW..........
    .EEee..111Wim.im......
    ..Eee.111WWWAimm......
    ...eee111CCCwmmn......
    .......11CCC.mn.......
    .......WC..Cc.........
    .......WWC.CCc........`,
};
