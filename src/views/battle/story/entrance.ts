import { t } from '../../../platform/language';
import {
  type Battle,
  foeSlot,
  type Monster,
  monsterAt,
  patternAt,
  type Slot,
  standing,
  wornHp,
} from '../../../rules/monstrinhomon';
import { between } from '../flair';
import type { Show } from '../show';
import { monsterName } from '../words';
import { addBanner } from './banner';
import { showIntent } from './intents';

/** The opening events are not kept, so the state has to tell whether anything has happened yet. */
export function hasJustBegun({ round, phase, queue, seats, foes, wornPercent }: Battle): boolean {
  const untouched = foes.every(({ monster }) => monster.hp === wornHp(monster, wornPercent));
  return (
    round === 1 &&
    phase.type === 'choose' &&
    queue.length === seats.filter(({ state }) => state !== 'out').length - 1 &&
    untouched
  );
}

export async function sendIn(
  { arena, dock, flair, pace, source }: Show,
  who: Slot,
  monster: Monster,
  pause = 260,
): Promise<void> {
  const isFoe = who.side === 'foes';
  dock.closeTray();
  const [name, trainer] = [monsterName(monster), source.trainerName];
  if (isFoe && trainer) dock.tell(t('battle.sentInBy', { name, trainer }));
  else dock.tell(t(isFoe ? 'battle.sentIn' : 'battle.go', { name }));
  flair.sound('swap');
  if (isFoe) arena.trainerDoes('challenge');
  else arena.knightDoes('give');
  await arena.enter(who, monster);
  await pace.wait(pause);
  arena.trainerDoes('idle');
  arena.knightDoes('idle');
}

async function bossEntrance(show: Show, boss: Monster): Promise<void> {
  const { arena, dock, flair, pace } = show;
  const figure = arena.figures.foes;
  dock.tell(t('battle.meetBoss', { name: monsterName(boss) }), 'salmon');
  arena.knightDoes('tremble');
  flair.sound('bossWindUp');
  flair.shake(1, 600);
  await pace.wait(600);
  figure.become(boss);
  const fall = (share: number): unknown => figure.sprite.setY(between(0, figure.home.y, share));
  fall(0);
  await pace.run(320, fall, 'Quad.easeIn');
  flair.sound('strikeHard');
  flair.shake(5, 260);
  for (const aside of [-34, 34])
    flair.burst({ ...figure.middle, x: figure.home.x + aside }, 'battle:fx/dust', aside < 0);
  figure.act('entrance');
  await pace.wait(400);
  flair.sound('bossRoar');
  flair.shake(3, 700);
  const banner = addBanner(show, monsterName(boss));
  arena.card(foeSlot(0)).set({ ...boss, hp: boss.hpMax });
  void arena.card(foeSlot(0)).slideIn(pace);
  await pace.wait(1200);
  banner.destroy();
  if (boss.hp < boss.hpMax) await acheFromDuel(show, boss);
}

/** His bar comes in full and then drops, so that what the duel earned is seen. */
async function acheFromDuel({ arena, dock, flair, pace, source }: Show, boss: Monster): Promise<void> {
  const figure = arena.figures.foes;
  dock.tell(
    t(source.friends ? 'together.stillTired' : 'duel.worn', {
      name: monsterName(boss),
      percent: source.battle.wornPercent ?? 0,
    }),
    'gold',
  );
  figure.effect('battle:fx/strike');
  flair.sound('strikeHard');
  flair.float(figure.head, `−${boss.hpMax - boss.hp}`, 'gold');
  await Promise.all([figure.recoil(16), arena.card(foeSlot(0)).setHp(pace, boss.hp), pace.wait(1900)]);
}

export async function entrance(show: Show): Promise<void> {
  const { arena, dock, source, pace } = show;
  const { kind, seats } = source.battle;
  const first = monsterAt(arena.field, foeSlot(0));
  arena.clear();
  if (kind === 'trainer') {
    dock.tell(source.trainerName ? t('battle.meetNamed', { name: source.trainerName }) : t('battle.meetTrainer'));
    arena.trainerDoes('challenge');
  } else if (kind === 'wild') dock.tell(t('battle.meetWild', { name: monsterName(first) }));
  // The curtain is still opening.
  await pace.wait(kind === 'trainer' ? 1000 : 300);

  if (kind === 'boss') await bossEntrance(show, first);
  if (kind === 'wild') await Promise.all([arena.enter(foeSlot(0), first), pace.wait(800)]);
  const waiting = [...(kind === 'trainer' ? standing(arena.field, 'foes') : []), ...standing(arena.field, 'players')];
  for (const who of waiting) await sendIn(show, who, monsterAt(arena.field, who), seats.length > 1 ? 0 : undefined);
  for (const who of standing(arena.field, 'foes')) {
    const intent = patternAt(source.battle, who)?.shown;
    if (intent) await showIntent(show, { type: 'intentShown', who, intent });
  }
}
