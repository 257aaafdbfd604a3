// One sitting on the real rules: a therapist who takes what is suggested, and children who take what is offered.
import { careful, catcher, nextAction } from '../../../bots/monstrinhomon';
import { TABLE } from '../../../content/table';
import { at, lookUp } from '../../../rules/common/lists';
import { chance, pick, type Random } from '../../../rules/common/random';
import {
  type BattleAction,
  type BattleResult,
  Boost,
  canBoost,
  countOf,
  fallenSeats,
  type Field,
  hasGotAway,
  partnerSeats,
} from '../../../rules/monstrinhomon';
import {
  boosters,
  type Bout,
  type Child,
  closeSitting,
  foeRoller,
  type Group,
  hasDoneMission,
  helpfulGift,
  isOverdue,
  present,
  propose,
  seated,
  type Setback,
  SETBACK_KINDS,
  stepTable,
  suggest,
  type TableAction,
  type TableEvent,
} from '../../../rules/table';
import { Stopwatch } from './stopwatch';

const MINUTES = 45;
const STORY_SECONDS = 90;
const GIFT_SECONDS = 15;
const PERCENT = { join: 35, pass: 3, mark: 70 };

export interface Fought {
  setback: Setback | 'retry' | null;
  result: BattleResult | 'gotAway';
}

export interface Played {
  longestWait: number;
  minutes: number;
  /** For each child, the boosts and joined moves that they were asked for, and the friends that they could help up. */
  chances: number[];
  /** The child who opened each round of the battles for everyone. */
  openers: string[];
  battles: Fought[];
  /** For each catch, whether somebody in the group could fight with it. */
  catches: boolean[];
  foes: string[];
}

export class SimulatedSitting {
  private readonly children: string[];
  private readonly watch: Stopwatch;
  private readonly played: Omit<Played, 'longestWait' | 'minutes'>;

  constructor(
    private readonly group: Group,
    private readonly random: Random,
    /** Taken with the first suggested battle that it fits. */
    private setback: Setback | null,
  ) {
    this.children = group.players.map(({ id }) => id);
    this.watch = new Stopwatch(this.children);
    this.played = { chances: this.children.map(() => 0), openers: [], battles: [], catches: [], foes: [] };
  }

  play(): Played {
    const { group, watch, children } = this;
    this.must({ type: 'begin', date: '2026-03-03', children, newId: `s${group.sessions}` });
    if (this.may({ type: 'told' })) watch.allSpend(STORY_SECONDS);
    if (this.may({ type: 'chooseWay', way: 0, agreed: children })) watch.allSpend(STORY_SECONDS);
    for (;;) {
      const { kind, time } = suggest(group, TABLE, MINUTES - watch.seconds / 60);
      if (time === 'up') break;
      this.prepare();
      const proposal = propose(group, kind, {}, TABLE);
      if (!proposal) throw new Error('Nobody can fight after a rest');
      const setback = this.setback && SETBACK_KINDS[this.setback] === kind ? this.setback : undefined;
      if (setback) this.setback = null;
      this.fight({ type: 'start', encounter: proposal.encounter, child: at(proposal.children, 0).id, setback });
      if (group.retry) this.fight({ type: 'retry' });
      this.share();
    }
    for (const child of present(group))
      if (!hasDoneMission(group, child)) this.may({ type: 'mission', child: child.id, done: true });
    watch.allSpend(this.may({ type: 'finishStop' }) ? STORY_SECONDS : 0);
    this.must({ type: 'end' });
    closeSitting(group);
    return { ...this.played, longestWait: watch.longestWait, minutes: watch.seconds / 60 };
  }

  private may(action: TableAction): boolean {
    return stepTable(this.group, action, TABLE).ok;
  }

  private must(action: TableAction): TableEvent[] {
    const outcome = stepTable(this.group, action, TABLE);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.reason}`);
    return outcome.events;
  }

  private prepare(): void {
    this.may({ type: 'rest' });
    for (const child of present(this.group)) {
      if (countOf(child, 'orbe') === 0)
        this.may({ type: 'manage', child: child.id, action: { type: 'buy', item: 'orbe', count: 1 } });
      if (chance(this.random, PERCENT.mark))
        this.must({ type: 'mark', child: child.id, objective: pick(this.random, ['o1', 'o2', 'o3']) });
    }
  }

  /** A catch goes to a friend who can fight with it. */
  private share(): void {
    for (let idea = helpfulGift(this.group); idea; idea = helpfulGift(this.group)) {
      const { giver, taker, monster } = idea;
      this.must({ type: 'give', from: giver.id, to: taker.id, gift: { monster: monster.id } });
      this.watch.spend(GIFT_SECONDS, [giver.id, taker.id]);
    }
  }

  private fight(start: TableAction): void {
    const { group, watch, played } = this;
    this.must(start);
    const bout = group.currentEncounter;
    if (!bout) return;
    const { battle } = bout;
    watch.spend(TABLE.pace.ceremonySeconds / 2);
    played.foes.push(...battle.foes.map(({ monster }) => monster.monsterId));
    for (let opened = 0; !battle.result;) {
      const { phase, round, kind } = battle;
      if (phase.type === 'choose' && kind !== 'wild' && round > opened) {
        opened = round;
        played.openers.push(at(bout.children, phase.seat));
      }
      this.turn(bout);
    }
    // Those who fought get their spoils, and those who watched are asked to clap.
    watch.allSpend(TABLE.pace.ceremonySeconds / 2);
    const setback = start.type === 'retry' ? 'retry' : (bout.setback ?? null);
    played.battles.push({ setback, result: hasGotAway(battle) ? 'gotAway' : battle.result });
    this.must({ type: 'leaveBattle' });
  }

  private turn(bout: Bout): void {
    const { group, watch } = this;
    const field = { battle: bout.battle, players: seated(group, bout), content: TABLE.monstrinhomon };
    const { phase } = bout.battle;
    if (phase.type !== 'choose') {
      const roller = phase.type === 'roll' && phase.attempt.by.side === 'foes' && foeRoller(group);
      if (roller) watch.spend(0, [roller.id]);
      return this.act(phase.type === 'roll' ? { type: 'roll' } : nextAction(field, careful));
    }
    this.takeBoosts(bout, field, phase.seat);
    const action = this.choice(field, phase.seat);
    const seats = [phase.seat, ...(action.type === 'join' ? [action.seat] : [])];
    const doers = seats.map((seat) => at(bout.children, seat));
    if (action.type === 'lift' || action.type === 'join') this.countChance(at(doers, doers.length - 1));
    watch.spend(TABLE.pace.childTurnSeconds, doers);
    this.act(action);
  }

  /** The first in line gives one at each turn, and so does anybody else whom the game calls on. */
  private takeBoosts(bout: Bout, field: Field, seat: number): void {
    const { group } = this;
    const called = (): Child | undefined =>
      boosters(group, TABLE).find((child) => isOverdue(group, bout, child, TABLE));
    for (let child = boosters(group, TABLE)[0]; child; child = called()) {
      const { id } = child;
      const possible = Boost.options.filter((boost) => canBoost(field, seat, boost));
      this.countChance(id);
      this.watch.spend(TABLE.pace.boostSeconds, [id]);
      this.act({ type: 'boost', boost: pick(this.random, possible), from: id });
    }
  }

  private choice(field: Field, seat: number): BattleAction {
    const { kind, together } = field.battle;
    const [[fallen], partners] = [fallenSeats(field), partnerSeats(field)];
    if (fallen !== undefined) return { type: 'lift', seat: fallen };
    if (together && chance(this.random, PERCENT.pass)) return { type: 'pass' };
    if (partners.length > 0 && chance(this.random, PERCENT.join))
      return { type: 'join', seat: pick(this.random, partners) };
    return (kind === 'wild' ? catcher : careful)(field, seat);
  }

  private countChance(child: string): void {
    const place = this.children.indexOf(child);
    this.played.chances[place] = at(this.played.chances, place) + 1;
  }

  private act(action: BattleAction): void {
    for (const told of this.must({ type: 'battle', action })) {
      const event = told.type === 'battle' ? told.event : undefined;
      if (event?.type === 'turnStarted' && event.who.side === 'foes') this.watch.spend(TABLE.pace.foeTurnSeconds);
      if (event?.type !== 'caught') continue;
      const { class: classId } = lookUp(TABLE.monstrinhomon.species, event.monster.monsterId);
      this.played.catches.push(this.group.players.some((child) => child.class === classId));
    }
  }
}
