import { BEW, STAT_NAMES } from '../../../content/bew';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { bewAt, byId, type EventOf } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { artFor } from '../../../ui/art-name';
import { signed } from '../../../ui/lettering';
import type { Pace } from '../../../ui/pace';
import { statArt } from '../../../views/bew/art-names';
import { hop } from '../../../views/bew/pictures';
import { isQuiet, isTied, turnOf, type Moment } from './narration';
import type { Battlefield } from './battlefield';

const BLOWS = {
  critical: { sound: 'bewCritical', fx: 'critical', colour: 'gold', shake: 4 },
  effective: { sound: 'bewEffective', fx: 'effective', colour: 'amber', shake: 2 },
  neutral: { sound: 'bewHit', fx: 'hit', colour: 'white', shake: 0 },
  ineffective: { sound: 'bewWeak', fx: 'weak', colour: 'grey', shake: 0 },
} as const;
const MARKER_SOUNDS = { poison: 'bewPoison', fear: 'bewFear', passion: 'bewPassion' } as const;
const LUNGE_MS = 380;

interface Scenery {
  table: Battlefield;
  pace: Pace;
  moment: Moment;
}

async function actStrike({ table, pace, moment }: Scenery, strike: EventOf<'strike'>): Promise<void> {
  if (['again', 'extra'].includes(turnOf(moment, strike)))
    table.pop(strike.bew, t('bew.pop.again'), 'gold', { icon: 'bew-cards:grid/double' });
  table.figure(strike.bew).play('attack');
  table.lunge(strike.bew, 36, LUNGE_MS);
  if (strike.miss) table.lunge(strike.target, -22, LUNGE_MS);
  await pace.wait(LUNGE_MS / 2);
  if (!strike.miss) return;
  mixer.play('bewMiss');
  table.pop(strike.target, t('bew.pop.miss'), 'blue');
  await pace.wait(750);
}

function actDamage({ table, pace, moment }: Scenery, { bew, amount, cause }: EventOf<'damage'>): Promise<void> {
  const source = at(moment.log, cause ?? 0);
  const kind = source.kind !== 'strike' ? 'neutral' : source.critical ? 'critical' : source.effectiveness;
  const { sound, fx, colour, shake } = BLOWS[kind];
  mixer.play(sound, { vary: 0.06 });
  table.figure(bew).play('hurt');
  table.lunge(bew, -5 - 2 * shake, 220);
  table.burst(bew, `bew-cards:fx/${fx}`);
  if (kind !== 'neutral') table.pop(bew, t(`bew.pop.${kind}`), colour);
  table.pop(bew, signed(-amount), colour, { size: 'title' });
  if (shake > 0) pace.shake(shake, 160);
  return pace.wait(kind === 'neutral' ? 650 : 1000);
}

function actRule({ table, pace, moment }: Scenery, { bew, source, id }: EventOf<'rule'>): Promise<void> {
  const isAbility = source === 'ability';
  const name = isAbility ? byId(BEW.races, id).ability.name : byId(BEW.cards, id).name;
  mixer.play(isAbility ? 'bewAbility' : 'bewCard');
  table.flick(bew.side, id);
  table.pop(bew, t(name), isAbility ? 'rose' : 'cream', {
    icon: isAbility ? 'bew-cards:ability' : artFor(`bew-cards:card/${id}/small`),
  });
  // A sentence needs reading only once, and the builder has just shown the items'.
  const isKnown = moment.log.slice(0, moment.index).some((event) => event.kind === 'rule' && event.id === id);
  return pace.wait(isKnown || moment.view.phase === 'construction' ? 350 : 950);
}

function actStep({ table, pace, moment }: Scenery, { faster }: EventOf<'step'>): Promise<void> {
  if (isQuiet(moment)) return pace.wait(160);
  if (isTied(moment.view)) {
    mixer.play('rewbs');
    const first = { side: faster, slot: moment.view.sides[faster].onField ?? 0 };
    table.pop(first, t('bew.pop.coin'), 'gold', { icon: 'ui:coin' });
  }
  return pace.wait(900);
}

function actMarker({ table, pace }: Scenery, { bew, marker, change }: EventOf<'marker'>): Promise<void> {
  const icon = `bew-cards:marker/${marker}` as const;
  if (change === 'failed' || change === 'lost') table.pop(bew, t(`bew.pop.${change}`), 'grey', { icon });
  else {
    mixer.play(MARKER_SOUNDS[marker]);
    table.burst(bew, `bew-cards:fx/${marker}`);
    table.pop(bew, t(BEW.markers[marker].name), 'plum', { icon });
  }
  return pace.wait(550);
}

/** Shows one event on the table, and settles when the next may follow. */
export async function act(scenery: Scenery): Promise<void> {
  const { table, pace, moment } = scenery;
  const event = at(moment.log, moment.index);
  switch (event.kind) {
    case 'setup':
      return;
    case 'phase':
      if (event.phase === 'turns') mixer.play('bewBell');
      return pace.wait(event.phase === 'result' ? 300 : 800);
    case 'step':
      return actStep(scenery, event);
    case 'enter':
      mixer.play('bewEnter');
      await table.lineUp(moment.view, 300);
      return pace.wait(400);
    case 'strike':
      return actStrike(scenery, event);
    case 'damage':
      return actDamage(scenery, event);
    case 'rule':
      return actRule(scenery, event);
    case 'marker':
      return actMarker(scenery, event);
    case 'heal':
      mixer.play('bewHeal');
      table.burst(event.bew, 'bew-cards:fx/heal');
      table.pop(event.bew, signed(event.amount), 'lime', { size: 'title', icon: statArt('rst') });
      return pace.wait(550);
    case 'stat': {
      if (event.expired) return;
      const isUp = event.by > 0;
      mixer.play(isUp ? 'bewUp' : 'bewDown');
      table.burst(event.bew, isUp ? 'bew-cards:fx/up' : 'bew-cards:fx/down');
      const words = `${signed(event.by)} ${t(STAT_NAMES[event.stat])}`;
      table.pop(event.bew, words, isUp ? 'lime' : 'salmon', { icon: statArt(event.stat) });
      return pace.wait(450);
    }
    case 'pass':
      mixer.play('bewPass');
      table.pop(event.bew, t('bew.pop.pass'), 'blue', {
        icon: `bews:temper/${bewAt(moment.view, event.bew).personality}`,
      });
      return pace.wait(1200);
    case 'faint':
      mixer.play('bewFaint');
      table.figure(event.bew).play('faint');
      return pace.wait(900);
    case 'leave':
      if (!bewAt(moment.view, event.bew).fainted) return table.lineUp(moment.view, 450);
      table.burst(event.bew, 'bew-cards:fx/poof');
      return pace.wait(250);
    case 'result': {
      const side = event.winner;
      if (side !== null)
        moment.view.sides[side].queue.forEach((slot, place) => hop(table.figure({ side, slot }), 2, place * 80));
      return pace.wait(2400);
    }
  }
}
