// What happens in a turn, one event at a time.
import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import type { Sound } from '../../../platform/mixer';
import { at, lookUp } from '../../../rules/common/lists';
import { type Effect, seatSlot, type Slot } from '../../../rules/monstrinhomon';
import { addIcon, type Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { announce } from '../../../ui/html/announce';
import { signed } from '../../../ui/lettering';
import { advantageIcon, effectIcon, mainStat } from '../assets';
import type { EventOf, Show } from '../show';
import { advantageWords, effectName, itemName, monsterName, sentences, skillName } from '../words';

type EffectEvent = EventOf<'effectGained' | 'effectEnded'>;

/** These are cast from where the fighter stands. Every other blow is delivered in person. */
const RANGED = new Set(['magiaElemental', 'explosaoElemental', 'flechaPoderosa']);
/** A blow's effect reaches its impact after this long. */
const IMPACT_MS = 130;
/** How long a short line stays before the next one, and a long one. */
const GLANCE_MS = 640;
const READ_MS = 1300;

function skillSound(skill: string): Sound {
  return `skill/${skill}` as Sound;
}

const EFFECT_SHOWS: Record<Exclude<Effect['kind'], 'boost'>, [art: Art, sound: Sound] | null> = {
  stun: ['battle:fx/stun', 'stun'],
  root: ['battle:fx/root', 'root'],
  weaken: ['battle:fx/down', 'debuff'],
  poison: ['battle:fx/poison', 'poison'],
  guard: ['battle:fx/shield', 'shield'],
  // The skill that brings these has just shown its own.
  regen: null,
  taunt: null,
};

export async function useSkill({ arena, dock, flair, pace }: Show, event: EventOf<'skillUsed'>): Promise<void> {
  const { who, skill, tier, option, targets, ene } = event;
  const user = arena.bring(who);
  dock.tell(t('battle.skillUsed', { name: arena.nameOf(who), skill: skillName(skill, tier) }), 'gold');
  void arena.card(who).setEne(pace, ene);
  if (who.side === 'foes') arena.showThreat(null);
  user.rest('idle');
  if (option === 'damage') {
    flair.sound('energy', { volume: 0.5 });
    user.effect('battle:fx/energy');
    return pace.wait(200);
  }
  dock.closeTray();
  user.act('attack');
  flair.sound(skillSound(skill));
  await pace.wait(200);
  flair.burst(arena.bring(at(targets, 0)).middle, artFor(`battle:skill/${skill}`));
  await pace.wait(560);
}

function strikeAt({ arena }: Show, { who, target, skill }: EventOf<'hit' | 'missed'>): Promise<void> {
  return arena.bring(who).lunge(arena.bring(target), !skill || !RANGED.has(skill));
}

export function hitWords({ damage, advantage, guarded, twist }: EventOf<'hit'>, name: string): string {
  const why = guarded
    ? t('battle.guarded')
    : advantage !== 0 && t('shell.exclaimed', { words: advantageWords(advantage) });
  return sentences(t('battle.hit', { name, damage }), twist ? t(`battle.twist.${twist}`) : why);
}

export async function hit(show: Show, event: EventOf<'hit'>): Promise<void> {
  const { arena, dock, flair, pace } = show;
  const { target, skill, damage, hp, advantage, doubled, guarded, twist } = event;
  const victim = arena.bring(target);
  const isStopped = twist === 'blocked' || twist === 'parried';
  const heavy = doubled || twist === 'opening' || damage * 3 >= arena.card(target).monster.hpMax;
  const lunging = strikeAt(show, event);
  await pace.wait(40);
  victim.effect(artFor(`battle:${skill ? `skill/${skill}` : 'fx/strike'}`));
  if (skill) flair.sound(skillSound(skill));
  await Promise.all([lunging, pace.wait(IMPACT_MS)]);

  if (doubled || twist === 'opening') victim.effect('battle:fx/critical');
  if (isStopped) flair.sound('shield');
  if (guarded || isStopped) victim.effect('battle:fx/shield');
  flair.sound(heavy ? 'strikeHard' : 'strike', { vary: 0.08 });
  flair.shake(heavy ? 4 : 2, heavy ? 240 : 120);
  flair.float(victim.head, signed(-damage), heavy ? 'gold' : 'white', advantage ? advantageIcon(advantage) : undefined);
  dock.tell(hitWords(event, arena.nameOf(target)));
  await Promise.all([
    victim.recoil(heavy ? 16 : isStopped ? 3 : 9),
    arena.card(target).setHp(pace, hp),
    pace.wait(twist ? READ_MS : GLANCE_MS),
  ]);
}

export async function miss(show: Show, event: EventOf<'missed'>): Promise<void> {
  const { arena, dock, flair, pace } = show;
  const dodger = arena.bring(event.target);
  void dodger.dodge();
  dodger.effect('battle:fx/miss');
  await strikeAt(show, event);
  flair.sound('miss');
  flair.float(dodger.head, t('battle.miss'), 'white');
  dock.tell(t('battle.missed', { name: arena.nameOf(event.who) }));
  await pace.wait(GLANCE_MS);
}

export async function critical({ arena, dock, flair, pace }: Show, { who, bonus }: EventOf<'critical'>): Promise<void> {
  const figure = arena.bring(who);
  let words = t(bonus.kind === 'double' ? 'battle.criticalDouble' : 'battle.criticalNone');
  let icon: Art = 'ui:star/full';
  if (bonus.kind === 'item')
    [words, icon] = [t('battle.criticalItem', { item: itemName(bonus.item) }), artFor(`icons:item/${bonus.item}`)];
  if (bonus.kind === 'coins') [words, icon] = [t('battle.criticalCoins', { coins: bonus.coins }), 'ui:coin'];
  flair.sound('critical');
  flair.burst(figure.middle, 'battle:fx/burst');
  flair.flash(figure.sprite, 'gold');
  flair.float(figure.head, t('battle.critical'), 'gold', icon);
  dock.tell(`★ ${t('battle.critical')} ★ ${words}`, 'gold');
  await pace.wait(bonus.kind === 'none' ? GLANCE_MS : READ_MS);
}

export async function heal(
  { arena, dock, flair, pace }: Show,
  { who, cause, amount, hp }: EventOf<'healed'>,
): Promise<void> {
  const figure = arena.bring(who);
  if (cause === 'regen') {
    figure.effect('battle:fx/heal');
    flair.sound('heal', { volume: 0.6 });
  }
  flair.float(figure.head, signed(amount), 'lime', 'icons:stat/hp');
  dock.tell(t('battle.healed', { name: arena.nameOf(who), amount }));
  await Promise.all([arena.card(who).setHp(pace, hp), pace.wait(GLANCE_MS)]);
}

export async function poison(
  { arena, dock, flair, pace }: Show,
  { who, damage, hp }: EventOf<'poisonHurt'>,
): Promise<void> {
  const figure = arena.bring(who);
  figure.effect('battle:fx/poison');
  figure.act('hurt');
  flair.sound('poison');
  flair.float(figure.head, signed(-damage), 'plum', 'icons:status/poison');
  dock.tell(t('battle.poisonHurt', { name: arena.nameOf(who), damage }));
  await Promise.all([arena.card(who).setHp(pace, hp), pace.wait(GLANCE_MS)]);
}

function showOf(effect: Effect): [art: Art, sound: Sound] | null {
  if (effect.kind !== 'boost') return EFFECT_SHOWS[effect.kind];
  return effect[mainStat(effect)] > 0 ? ['battle:fx/up', 'buff'] : EFFECT_SHOWS.weaken;
}

export async function gainEffect(
  { arena, dock, flair, pace }: Show,
  { who, effect, effects }: EffectEvent,
): Promise<void> {
  const figure = arena.bring(who);
  const [art, sound] = showOf(effect) ?? [];
  if (art) figure.effect(art);
  if (sound) flair.sound(sound);
  arena.card(who).setEffects(effects);
  flair.float(figure.head, effectName(effect), 'white', effectIcon(effect));
  dock.tell(t('battle.effectGained', { name: arena.nameOf(who), effect: effectName(effect) }));
  await pace.wait(GLANCE_MS);
}

export function loseEffect({ arena }: Show, { who, effect, effects }: EffectEvent): void {
  arena.card(who).setEffects(effects);
  announce(t('battle.effectEnded', { name: arena.nameOf(who), effect: effectName(effect) }));
}

export async function resist({ arena, dock, flair, pace }: Show, { who, status }: EventOf<'immune'>): Promise<void> {
  flair.sound('shield');
  flair.float(arena.bring(who).head, t('battle.immune'), 'blue', `icons:status/${status}`);
  dock.tell(t('battle.immuneTo', { name: arena.nameOf(who), effect: t(MONSTRINHOMON.statuses[status].name) }));
  await pace.wait(READ_MS);
}

export async function loseTurn({ arena, dock, flair, pace }: Show, who: Slot): Promise<void> {
  arena.bring(who).effect('battle:fx/stun');
  flair.sound('stun');
  dock.tell(t('battle.turnLost', { name: arena.nameOf(who) }));
  await pace.wait(READ_MS);
}

export async function windUp({ arena, dock, flair, pace }: Show, { who, skill }: EventOf<'woundUp'>): Promise<void> {
  dock.closeTray();
  arena.bring(who).rest('windUp');
  arena.showThreat(skill);
  arena.knightDoes('tremble');
  flair.sound('bossWindUp');
  flair.shake(1, 700);
  dock.tell(t('battle.woundUp', { name: arena.nameOf(who), skill: skillName(skill) }), 'salmon');
  await pace.wait(READ_MS);
  arena.knightDoes('idle');
}

export async function faint({ arena, dock, flair, pace }: Show, who: Slot): Promise<void> {
  const figure = arena.bring(who);
  figure.rest('faint');
  flair.paced(figure.sprite);
  flair.sound('faint');
  dock.tell(t('battle.fainted', { name: arena.nameOf(who) }));
  await pace.wait(700);
  arena.leave(who);
  if (who.side === 'players') return;
  figure.effect('battle:fx/dust');
  await figure.vanish();
}

export async function useItem(
  { arena, dock, flair, source, pace, scene }: Show,
  event: EventOf<'itemUsed'>,
): Promise<void> {
  const { seat, item, target, amount, hp, ene } = event;
  const { kind } = lookUp(MONSTRINHOMON.items, item);
  const benched = at(source.players, seat).team.find(({ id }) => id === event.monster);
  const name = target ? arena.nameOf(target) : benched ? monsterName(benched) : '';
  const figure = arena.bring(target ?? seatSlot(seat));
  const hand = { x: figure.home.x - 60, y: figure.home.y - 20 };
  const receiver = target ? figure.middle : hand;
  dock.closeTray();
  dock.tell(t('battle.itemUsed', { item: itemName(item), name }));
  flair.sound('item');
  arena.knightDoes('give');
  const thing = addIcon(scene, hand.x, hand.y, artFor(`icons:item/${item}`));
  await flair.toss(thing, receiver, 30, 380);
  thing.destroy();
  arena.knightDoes('idle');
  if (kind === 'guard') return;

  const isEnergy = kind === 'energy';
  flair.burst(receiver, isEnergy ? 'battle:fx/energy' : 'battle:fx/heal');
  flair.sound(isEnergy ? 'energy' : 'heal');
  flair.float(
    target ? figure.head : hand,
    signed(amount),
    isEnergy ? 'blue' : 'lime',
    `icons:stat/${isEnergy ? 'ene' : 'hp'}`,
  );
  if (target)
    void Promise.all([arena.card(target).setHp(pace, hp), arena.card(target).setEne(pace, ene), figure.hop()]);
  await pace.wait(600);
}

export async function flee(
  { arena, dock, flair, pace }: Show,
  { type, who }: EventOf<'fled' | 'fleeFailed'>,
): Promise<void> {
  dock.tell(t(`battle.${type}`, { name: arena.nameOf(who) }));
  flair.sound(type === 'fled' ? 'runAway' : 'miss');
  await arena.bring(who).run(type === 'fled');
  if (type === 'fled') arena.leave(who);
  await pace.wait(GLANCE_MS);
}
