import { t } from '../../platform/language';
import type { Rung } from '../../rules/campaign/rung';
import { at } from '../../rules/common/lists';
import type { Art } from '../../ui/art';
import type { TrainerPose } from '../battle/source';
import { monsterName } from '../battle/words';

type Poses = Readonly<Record<TrainerPose, Art>>;

const poses = (idle: Art, challenge = idle, bow = idle): Poses => ({ idle, challenge, bow });

/** They are people from along the road. */
const RIVALS = {
  child: poses('works:child/idle', 'works:child/talk'),
  beggar: poses('people:beggar/idle', 'people:beggar/point', 'people:beggar/thanks'),
  miller: poses('works:miller/idle', 'works:miller/talk'),
  vendor: poses('people:vendor/idle', 'people:vendor/call', 'people:vendor/dizzy'),
  granny: poses('works:granny/idle', 'works:granny/talk'),
  witch: poses('people:witch/idle', 'people:witch/cackle', 'people:witch/dizzy'),
  guard: poses('works:guard/idle', 'works:guard/talk'),
  trainer: poses('people:trainer/idle', 'people:trainer/challenge', 'people:trainer/bow'),
  trader: poses('courtyard:trader/idle'),
};
type Rival = keyof typeof RIVALS;
type Boss = 'touraco' | 'ratazao' | 'cucaldeira' | 'fornalhao';

export function rivalPoses({ kind, id }: Rung): Poses | undefined {
  return kind === 'boss' ? undefined : RIVALS[id as Rival];
}

export function rungName({ kind, id, foes, level }: Rung): string {
  if (kind === 'boss') return monsterName({ monsterId: at(foes, 0).species, level, name: '' });
  return t(`tournament.${id as Rival}.name`);
}

export function rungWords({ id }: Rung, isWon: boolean): string {
  return t(`tournament.${id as Rival | Boss}.${isWon ? 'beaten' : 'boast'}`);
}
