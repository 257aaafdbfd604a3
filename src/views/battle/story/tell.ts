import { t } from '../../../platform/language';
import type { BattleEvent } from '../../../rules/monstrinhomon';
import { announce } from '../../../ui/html/announce';
import type { Show } from '../show';
import { playerName } from '../words';
import { throwOrb } from './capture';
import { rollDie } from './die';
import type { EndingEvent } from './ending';
import { sendIn } from './entrance';
import { answered, playIntent, showIntent } from './intents';
import * as together from './together';
import * as turns from './turns';

type TurnEvent = Exclude<BattleEvent, Pick<EndingEvent, 'type'>>;

/** `entered` is true for a roll that was made with a real die, which need not be rolled again on screen. */
export function tell(show: Show, event: TurnEvent, entered: boolean): Promise<void> | undefined {
  const { arena, dock, flair, source, pace } = show;
  switch (event.type) {
    case 'entered':
      return sendIn(show, event.who, event.monster);
    case 'withdrew':
      dock.tell(t('battle.withdrew', { name: arena.nameOf(event.who) }));
      flair.sound('swap', { rate: 0.8 });
      return arena
        .bring(event.who)
        .vanish()
        .then(() => pace.wait(200));
    case 'roundStarted':
      return void announce(t('battle.round', { round: event.round }));
    case 'turnStarted':
      arena.bring(event.who);
      arena.showTurn(event.who.side === 'players' ? event.who.index : null);
      arena.card(event.who).setEffects(event.effects);
      return void arena.card(event.who).setEne(pace, event.ene);
    case 'turnLost':
      if (event.who.side === 'foes') arena.signs.set(event.who.index, undefined);
      return turns.loseTurn(show, event.who);
    case 'attacked':
      arena.bring(event.who).rest('idle');
      return void dock.tell(
        t(event.counter ? 'battle.countered' : 'battle.attacked', { name: arena.nameOf(event.who) }),
      );
    case 'skillUsed':
      return turns.useSkill(show, event);
    case 'woundUp':
      return turns.windUp(show, event);
    case 'intentShown':
      return showIntent(show, event);
    case 'answered':
      return answered(show, event);
    case 'intentPlayed':
      return playIntent(show, event);
    case 'rolled':
      if (event.target) arena.bring(event.target);
      return rollDie(show, event, entered);
    case 'missed':
      return turns.miss(show, event);
    case 'critical':
      return turns.critical(show, event);
    case 'hit':
      return turns.hit(show, event);
    case 'healed':
      return turns.heal(show, event);
    case 'poisonHurt':
      return turns.poison(show, event);
    case 'effectGained':
      return turns.gainEffect(show, event);
    case 'effectEnded':
      return void turns.loseEffect(show, event);
    case 'immune':
      return turns.resist(show, event);
    case 'fainted':
      return turns.faint(show, event.who);
    case 'seatOut':
      // A lone player's loss is told by the ending.
      if (source.players.length === 1) return undefined;
      dock.tell(t('battle.seatOut', { name: playerName(source.players, event.seat) }));
      return pace.wait(1000);
    case 'itemUsed':
      return turns.useItem(show, event);
    case 'rerolled':
      flair.sound('item');
      dock.tell(t('battle.rerolled'));
      return pace.wait(300);
    case 'fled':
    case 'fleeFailed':
      return turns.flee(show, event);
    case 'passed':
      return together.passed(show, event);
    case 'boosted':
      return together.boosted(show, event);
    case 'lifted':
      return together.lifted(show, event);
    case 'joined':
      return together.joined(show, event);
    case 'timeUp':
      return together.timeUp(show, event);
    case 'orbThrown':
      return throwOrb(show, event);
    default:
      return event satisfies never;
  }
}
