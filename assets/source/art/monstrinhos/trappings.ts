import { pale, RAMPS, scaled, type Figure, type Ramp } from './rig';

const { gold, earth, cloud, red } = RAMPS;

export const GLINT = '.Y. YwY .Y.';
export const HEART = '.ii.im. iAiimmm iiimmmn .mmmmn. ..mmn.. ...n...';
const NOTES = ['..YG. ..YGG ..Y.g ..Y.. YYG.. GGg..', '..TTT8 ..T888 ..T..8 ..T..8 TT8.T8 887.87'];

/** A limb's or a shape's path, on the right (1) or the left (−1). */
export function sided(path: string, side: number): string {
  return path.replace(/(?<=^|\s)-?[\d.]+/g, (x) => `${Number(x) * side}`);
}

/** Small pictures that bob in the air at each point, until the creature faints. */
export function drifting(f: Figure, pictures: readonly string[], path: string): void {
  if (f.pose.eyes === 'out') return;
  path.split(' ').forEach((point, i) => {
    const bob = [0, 1, 2, 1][(f.pose.tick + i) % 4]!;
    f.place(0, bob, 0, () => f.stamp(pictures[i % pictures.length]!, point));
  });
}

export function notes(f: Figure, path: string): void {
  drifting(f, NOTES, path);
}

export function crown(f: Figure, x: number, y: number, degrees: number, wide: number, ramp: Ramp = gold): void {
  f.place(x, y, degrees, () => {
    f.shape(ramp, scaled('-5,0! -7,8! -2.8,4.4! 0,9.5! 2.8,4.4! 7,8! 5,0!', wide / 14)).stamp('Rr rq', '0,2.5');
  });
}

/** A bow gripped at a point. The swing draws it, and the arrow flies as the blow lands. */
export function bow(f: Figure, x: number, y: number, reach: number, wood: Ramp = pale(earth)): void {
  const { swing, striking, slump } = f.pose;
  const nock = striking ? -5 : Math.min(0, swing) * 4 - 7;
  f.place(x, y, slump * 15, () => {
    f.stroke(cloud[4], `-5,${reach} ${nock},0 -5,${-reach}`);
    const arm = `-6,${reach},1 -1,${reach * 0.7},1.3 1,${reach * 0.3},1.5 1,0,1.5`;
    f.limb(wood, arm).limb(wood, `-6,${-reach},1 -1,${-reach * 0.7},1.3 1,${-reach * 0.3},1.5 1,0,1.5`, {
      edge: false,
    });
    f.place(striking ? -5 : nock, 0, 0, () => {
      f.stroke(RAMPS.cream[4], '0,0 13,0').shape(red, '-2,2.6! 2,2! 3.5,0! 2,-2! -2,-2.6! -0.5,0!', { edge: false });
      f.shape(pale(cloud), '11,3.2! 18,0! 11,-3.2! 12.5,0!');
    });
  });
}

/** A crescent that opens upwards at 0 degrees. */
export function crescent(f: Figure, ramp: Ramp, x: number, y: number, degrees: number, radius: number): void {
  const outline = '-7,7! -10,0 -7,-7 0,-10 7,-7 10,0 7,7! 5.5,0 0,-3.5 -5.5,0';
  f.place(x, y, degrees, () => f.shape(ramp, scaled(outline, radius / 10)));
}
