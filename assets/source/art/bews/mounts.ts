import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { Carver, inked } from './carver';
import { box, oval, without } from './shapes';

const { earth, gold } = RAMPS;
const SIZE = 38;

/** Half of a side, from a corner to the middle, outermost row first. */
const EDGES = {
  item: '########........... #YYGGGg############ #YGgggh444444444444',
  mapRoller: '.################## #8#WWWWWWWWWWWWWWWW #6#cCCCCCCCCCCCCCCC',
  mapPaper: '...#####.######.### ...WWWWC#WWWWWC#WWW ...CCCCcCCCCCCcCCCC',
  response: '###...###...###...# #GG#.#RGR#.#RGR#.#G #GRr#rrRrr#rrRrr#rR',
};

function frame(across: string, down = across): Sheet {
  const [level, upright] = [grid(across), grid(down)];
  return Sheet.of(SIZE, SIZE, (x, y) => {
    const [u, v] = [Math.min(x, SIZE - 1 - x), Math.min(y, SIZE - 1 - y)];
    return level.get(u, v) ?? upright.get(v, u);
  });
}

/** A strongbox's corners for items, a torn scroll for maps, a burst of spikes for responses. */
export function frames(): Record<string, Sheet> {
  return {
    'frame/item': frame(EDGES.item),
    'frame/map': frame(EDGES.mapRoller, EDGES.mapPaper),
    'frame/response': frame(EDGES.response),
  };
}

/** The turned wooden stand under a fighter. */
export function base(): Sheet {
  const c = new Carver(44, 12).piece(earth, oval(22, 7, 21, 4.4), box(1, 5, 42, 2));
  c.flat(earth[4], oval(22, 4.6, 21, 3.9)).flat(earth[3], without(oval(22, 4.6, 17, 2.6), oval(22, 4.9, 15, 1.8)));
  return inked(c.line(gold[3], '7,8', '21,9 22,9', '36,8').sheet);
}
