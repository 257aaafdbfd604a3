import type { Broom } from '../../rules/road/people/broom';
import type { Road } from '../../rules/road/road';

export type RiddenBroom = () => Broom | undefined;

/** Tells, whenever it is asked, which broom the knight is standing on. */
export function riddenBroomOn({ actors, knight }: Road): RiddenBroom {
  const witches = actors.filter((actor) => actor.kind === 'BroomWitch');
  return () =>
    witches.find(({ broom }) => broom?.mode === 'ridden' && broom.x === knight.body.x && broom.y === knight.body.y)
      ?.broom ?? undefined;
}
