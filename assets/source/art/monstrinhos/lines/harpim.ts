import { dim, leaf, matte, pale, RAMPS, scaled, type Figure, type Species } from '../rig';
import { bow, crown } from '../trappings';

const { steel, cloud, gold, night, red, leaf: green, amber, earth } = RAMPS;
const SLATE = matte(steel);
const DARK = pale(night);

/** A pale ruff and a hooked beak under a swept-back crest. */
function head(f: Figure, x: number, y: number, radius: number, crest: number, style: 'round' | 'keen'): void {
  const at = (path: string): string => scaled(path, radius / 10);
  f.place(x, y, 0, () => {
    for (const angle of [-78, 6, -50, -22]) {
      f.place(-1, radius * 0.3, angle + f.pose.sway * 4, () => {
        leaf(f, pale(steel), 0, 0, 0, crest, 2.8);
        f.mark(DARK, `0,${crest},4.5`);
      });
    }
    f.shape(pale(cloud), at('0,9 -7,7 -10,1 -12,-5! -8,-4! -8,-9! -4,-7! 0,-10! 3,-7! 7,-8! 10,-1 8,6'));
    f.joint(radius * 0.5, -3, f.pose.mouth * 28, () => f.shape(dim(gold), at('5,-2! 11,-3! 9,-4.6 6,-4.6')));
    f.shape(gold, at('7.5,3! 13,2.6 16.5,-1 15.5,-8! 12.5,-3! 4,-3!'));
    f.eyes(at('2.5,2'), { style, iris: amber });
  });
}

function talon(f: Figure, x: number, hip: number, thick: number): void {
  f.leg(gold, `${x},${hip},${thick} ${x},${thick},${thick}`);
  f.planted(() =>
    f.limb(gold, `${x - 2},1.6,1.6 ${x + 3},1.8,1.8`, { edge: false }).stamp('0. 10', `${x + 5},1 ${x + 1},1`),
  );
}

function chick(f: Figure): void {
  const { swing, sway } = f.stand(3).pose;
  [-85, -110].forEach((angle) => leaf(f, SLATE, -6, 9, angle + sway * 8, 11, 2.6));
  [-4, 4].forEach((x) => talon(f, x, 6, 1.6));
  f.limb(SLATE, '7,14,2.6 20,10,2').limb(cloud, '0,13,9.5', { rough: 0.15 }).mark(DARK, '-8,17,2 1,14,2 9,17,2');
  f.joint(-6, 15, Math.abs(swing) * 50, () => f.shape(SLATE, '-4,17! -10,16 -14,9! -11,9! -11,5! -8,7! -6,5! -4,10'));
  f.head(0, 17, () => head(f, 0, 24, 10, 16, 'round'));
  bow(f, 22, 10, 8);
}

function ranger(f: Figure): void {
  const { swing, sway } = f.stand(8).pose;
  [-140, -118].forEach((angle) => {
    leaf(f, pale(steel), -4, 18, angle + sway * 5, 20, 3.4);
    f.mark(DARK, '-11,18,1.2 -6,8,1.2').mark(DARK, '-17,15,1.2 -11,4,1.2');
  });
  [-3, 6].forEach((x) => talon(f, x, 12, 1.8));
  f.limb(cloud, '5,16,3.6 6,10,2.8')
    .limb(cloud, '0,19,6.5 1,27,7')
    .mark(DARK, '-6,28,3 8,27,3')
    .mark(earth, '-5,27,1.2 7,15,1.2');
  f.limb(cloud, '-2,14,3.6 -3,9,2.8').stamp('11. ... .11', '-3,11 6,11');
  [115, 100, 86].forEach((angle) => leaf(f, SLATE, 6, 26, angle, 17 - (angle - 86) / 6, 2.8));
  [-125, -103, -82, -60].forEach((angle, i) => {
    leaf(f, i % 2 ? SLATE : DARK, -4, 27, angle + swing * 15 + sway * 3, 16 + i * 2.5, 3.4);
  });
  f.shape(green, '-8,29! -3,33 7,32 9,28! 5,29! 2,25! -1,28! -5,24!');
  f.head(1, 30, () => head(f, 0, 37, 8.8, 16, 'keen'));
  bow(f, 23, 23, 15);
}

/** A raised wing whose flight feathers are arrows. */
function wing(f: Figure, side: number): void {
  const { swing, sway, slump } = f.pose;
  f.joint(side * 5, 36, side * (swing * 6 + sway * 3 + slump * 14), () => {
    [125, 102, 80, 58, 36, 16].forEach((angle, i) => {
      f.place(side * (10 + Math.min(i, 3) * 2), 33 + i * 2.4, side * angle, () => {
        const long = 15 + Math.min(i, 4) * 0.8;
        leaf(f, pale(steel), 0, 0, 0, long, 3.6);
        f.shape(red, `-2.8,${long - 4}! 0,${long + 2}! 2.8,${long - 4}!`, { edge: false });
      });
    });
    f.shape(DARK, scaled('3,39! 10,44 14,52! 19,46 20,40! 17,39! 17,34! 13,34! 11,29! 4,29!', side, 1));
  });
}

function queen(f: Figure): void {
  const { sway } = f.stand(9).pose;
  [-1, 1].forEach((side) => wing(f, side));
  [-112, -132, -152].forEach((angle) => {
    leaf(f, pale(steel), -3, 22, angle + sway * 4, 24, 4);
    f.mark(DARK, '-15,22,1.3 -7,8,1.3').mark(DARK, '-22,19,1.3 -11,2,1.3');
  });
  talon(f, -1, 15, 2.4);
  f.limb(cloud, '0,24,7.5 1,34,8.5')
    .mark(DARK, '-8,36,4 1,33,4 10,36,4')
    .mark(gold, '-8,32,1 1,28,1.2 10,32,1')
    .stamp('.R. RFr .q.', '1,28');
  f.limb(cloud, '-1,19,4.6 -1,12,3.4').stamp('11. ... .11', '-1,17 -1,12');
  f.limb(gold, '11,18,2.2 21,17,2.2').limb(cloud, '5,21,4.6 11,18,3.4').stamp('1.1 1.1', '9,19');
  f.head(1, 39, () => {
    head(f, 1, 45, 9.5, 17, 'keen');
    crown(f, 3, 52, 6, 14);
  });
  bow(f, 22, 17, 14, gold);
}

export const harpim: Species = {
  id: 'harpim',
  stages: [chick, ranger, queen],
  radiant: [
    [steel, amber],
    [night, red],
    [red, RAMPS.teal],
  ],
  road: `
    ....1...1............
    1...11..11...........
    11...23.23...........
    .123..33333..........
    ...33wwwww4..........
    ....wwww##w4YGG......
    ....wwwwj#wYGGGg.....
    ....4wwwwww4hh.g.....
    .....4w4w44..........
    ....221111110......E.
    ...222144ww43.......E
    .2222114www4322rWWWW4
    221.11.44443........E
    .......G...G.......E.
    .......G...G.........
    ......GGg0GGg0.......`,
};
