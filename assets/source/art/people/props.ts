import { grid } from '../lib/grid';

export const HELD_COIN = grid('.YGG. YGYgg GGYgh GGggh .ghh.');
export const GLINT = grid('..w.. ..w.. wwYww ..w.. ..w..');
export const DROP = grid('.I. IwB .B.');
export const FLARE = grid('....Y.... ....Y.... ....w.... ...www... YYwwwwwYY ...www... ....w.... ....Y.... ....Y....');
/** Strokes that fan out to the right of a noise, small and then large. */
export const SHOUT = [
  grid('..... ..w.. .w... ..... .ww.. ..... .w... ..w..'),
  grid('....w ...w. ..... ..... ...www ..... ..... ...w. ....w'),
] as const;
export const CHIPA = grid('.YGGg. YGhhGg Gg..Gh .GGgh.');
