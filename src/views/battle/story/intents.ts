// A foe shows its move, is answered, and makes it.
import { t } from '../../../platform/language';
import type { Sound } from '../../../platform/mixer';
import type { Intent } from '../../../rules/monstrinhomon';
import { announce } from '../../../ui/html/announce';
import { INTENT_COLOURS } from '../assets';
import type { EventOf, Show } from '../show';

const SOUNDS: Readonly<Record<Intent, Sound | null>> = {
  attack: null,
  windUp: 'bossWindUp',
  guard: 'shield',
  curse: 'debuff',
  open: 'stun',
};
const SHOWING_MS = 520;
const TELLING_MS = 700;

export function playedWords({ intent, targets }: EventOf<'intentPlayed'>, name: string): string {
  if (intent === 'windUp' || intent === 'open') return t(`battle.played.${intent}`, { name });
  return t(targets.length > 0 ? `battle.played.${intent}` : `battle.wasted.${intent}`, { name });
}

/** A plain attack is shown without a pause, since it comes most often. */
export async function showIntent(
  { arena, dock, flair, pace, source }: Show,
  { who, intent }: EventOf<'intentShown'>,
): Promise<void> {
  const words = t(`battle.shows.${intent}`, { name: arena.nameOf(who) });
  const sound = SOUNDS[intent];
  const figure = sound ? arena.bring(who) : undefined;
  arena.signs.set(who.index, { intent, answered: false });
  void arena.signs.pop();
  if (!sound || !figure) return announce(words);

  const isBoss = source.battle.kind === 'boss';
  dock.closeTray();
  dock.tell(words, INTENT_COLOURS[intent]);
  flair.sound(sound, { volume: isBoss ? 1 : 0.6, rate: isBoss || intent !== 'windUp' ? 1 : 1.5 });
  if (intent === 'windUp') figure.rest('windUp');
  else
    figure.effect(intent === 'guard' ? 'battle:fx/shield' : intent === 'open' ? 'battle:fx/stun' : 'battle:fx/energy');
  if (intent === 'windUp' && isBoss) flair.shake(1, SHOWING_MS);
  await pace.wait(SHOWING_MS);
}

export async function answered(
  { arena, dock, flair, pace }: Show,
  { who, by, intent }: EventOf<'answered'>,
): Promise<void> {
  if (intent === 'attack' || intent === 'open') return;
  const figure = arena.bring(by);
  const foe = arena.bring(who);
  arena.signs.set(who.index, { intent, answered: true });
  flair.burst(arena.signs.spot, 'battle:fx/twinkle');
  flair.sound('buff', { rate: 1.3 });
  if (intent === 'guard') void foe.recoil(6);
  else void figure.hop();
  dock.tell(t(`battle.answered.${intent}`, { name: arena.nameOf(by) }), 'lime');
  await pace.wait(TELLING_MS);
}

export async function playIntent({ arena, dock, pace }: Show, event: EventOf<'intentPlayed'>): Promise<void> {
  const { who, intent, targets } = event;
  const figure = arena.bring(who);
  dock.closeTray();
  dock.tell(playedWords(event, arena.nameOf(who)), targets.length > 0 ? INTENT_COLOURS[intent] : 'white');
  figure.rest('idle');
  if (intent === 'curse') figure.act('attack');
  arena.signs.set(who.index, undefined);
  await pace.wait(targets.length > 0 ? SHOWING_MS : TELLING_MS);
}
