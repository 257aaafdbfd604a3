import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import type { Sheet } from '../lib/sheet';

/** Half a turn: the face, two narrowing views, the edge, and the views that widen again. */
function spinning(fps: number, [face, wide, narrow, edge]: readonly [string, string, string, string]): Animation {
  const size = grid(face).w;
  const view = (text: string): Sheet => grid(text).padded(size, size).outline();
  return loop(fps, [...[face, wide, narrow, edge].map(view), view(narrow).flipped(), view(wide)]);
}

export const coin = (): Record<string, Animation> => ({
  spin: spinning(10, [
    '..YYGG.. .YwGGGg. YwGYgGgh YGGYgGgh YGGYgGgh GGGYgGgh .Gggggh. ..hhhh..',
    '.YYGg. YwGGgh YGYggh YGYggh YGYggh GGYggh GGgggh .ghhh.',
    '.Yg. YGgh YGgh wGgh YGgh YGgh Gggh .gh.',
    'YG wG wG wG YG YG Gg gh',
  ]),
  big: spinning(9, [
    '....YYYG.... ..YYGGGGGg.. .YwGHHHHHGg. .YGGHYYYYGg. YGGGHHHHGGgh YGGGGYYYHGgh YGGGGGGGHGgh GGGGHGGGHGgh .GGGGHHHYgh. .gGGGYYYggh. ..gggggghh.. ....hhhh....',
    '...YYGg... .YYGGGGgh. .wGHHHHgh. YwGHYYYGgh YGGHHHGGgh YGGGYYHGgh YGGGGGHGgh GGGHGGHGgh GGGGHHYggh .GGGYYggh. .gggggghh. ...hhhh...',
    '..Yg.. .YGgh. .wHgh. YwHGgh YGHHgh YGGHgh YGGHgh YGHHgh GGGGgh .GGgh. .gggh. ..hh..',
    'YG wG wg wG wg YG Yg YG Yg GG Gg gh',
  ]),
  flying: spinning(18, [
    '.YYGG. YwGGGg YGYgGh GGYgGh GGgggh .ghhh.',
    '.YG. YwGg YGgh YGgh GGgh .gh.',
    '.Yg. .wGh .YGh .YGh .Ggh .gh.',
    'YG wG wG YG Gg gh',
  ]),
});
