import { withSketch, SKETCH_FILE, type Stretch } from '../../../src/tools/bench/sketch';
import { describeProblem } from '../../../src/tiled/problem';
import { checkMap } from '../../../src/tools/maps/check-map';

/** Checks a map of stretches or pictures. Five stars cost 30, which the allowance covers unless `morning` lowers it. */
export async function check(stretches: (Stretch | string)[], morning = {}, options = {}) {
  const readFile = withSketch(
    stretches.map((one) => (typeof one === 'string' ? { picture: one } : one)),
    { highPrice: 10, allowance: 30, ...morning },
  );
  const map = await checkMap(SKETCH_FILE, readFile, options);
  const said = map.problems.map((problem) => describeProblem(problem).replace(SKETCH_FILE, '').trim());
  const { verdict } = map.checked!;
  const events = verdict.route?.events.map(({ event }) => event.type) ?? [];
  return { ...map, map, readFile, said, verdict, events };
}
