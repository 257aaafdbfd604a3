// What friends do for each other in a battle, and the end of one that has a last round.
import { t } from '../../../platform/language';
import { addIcon } from '../../../ui/art';
import type { EventOf, Show } from '../show';
import { playerName } from '../words';

const READ_MS = 1100;

function tell({ dock, source }: Show, words: string): void {
  dock.closeTray();
  dock.tell(words, 'gold');
  source.friends?.say(words);
}

export async function passed(show: Show, { who }: EventOf<'passed'>): Promise<void> {
  const { flair, pace, source } = show;
  flair.sound('move');
  tell(show, t('together.passed', { name: playerName(source.players, who.index) }));
  await pace.wait(READ_MS);
}

/** The friend's face flies in from the edge. What the boost does is told by the events that follow. */
export async function boosted(show: Show, event: EventOf<'boosted'>): Promise<void> {
  const { arena, flair, scene, source } = show;
  const friend = source.friends?.sitterOf(event.from);
  const figure = arena.bring(event.who);
  if (!friend) return;
  tell(show, t(`together.boosted.${event.boost}`, { name: friend.name }));
  flair.sound('item');
  const face = addIcon(scene, figure.home.x - 110, figure.home.y - 30, friend.face);
  await flair.toss(face, figure.middle, 44, 620);
  face.destroy();
  flair.burst(figure.middle, 'battle:fx/burst');
  await figure.hop();
}

export async function lifted(show: Show, { who, by }: EventOf<'lifted'>): Promise<void> {
  const { arena, flair, pace, source } = show;
  const [name, friend] = [playerName(source.players, by.index), playerName(source.players, who.index)];
  tell(show, t('together.lifted', { name, friend }));
  flair.sound('heal');
  arena.bring(by).effect('battle:fx/heal');
  await Promise.all([arena.bring(by).hop(), pace.wait(READ_MS)]);
}

export async function joined(show: Show, { who, partner }: EventOf<'joined'>): Promise<void> {
  const { arena, flair, pace, source } = show;
  const [name, friend] = [playerName(source.players, who.index), playerName(source.players, partner.index)];
  tell(show, t('together.joined', { name, friend }));
  for (const [turn, slot] of [who, partner].entries()) {
    const figure = arena.bring(slot);
    flair.sound('buff', { rate: 1 + turn / 4 });
    figure.effect('battle:fx/up');
    await Promise.all([figure.hop(), pace.wait(READ_MS / 2)]);
  }
}

export async function timeUp(show: Show, { who }: EventOf<'timeUp'>): Promise<void> {
  const { arena, flair, pace, source } = show;
  const figure = arena.bring(who);
  const isWild = source.battle.kind === 'wild';
  tell(show, t(isWild ? 'together.gotAway' : 'together.tooStrong', { name: arena.nameOf(who) }));
  flair.sound(isWild ? 'runAway' : 'bossWindUp');
  if (isWild) await figure.run(true);
  else figure.rest('cheer');
  await pace.wait(READ_MS);
}
