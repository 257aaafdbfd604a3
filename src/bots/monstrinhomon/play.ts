import {
  type BattleAction,
  type BattleEvent,
  type BattleOptions,
  type BattleResult,
  type Encounter,
  type Field,
  legalActions,
  type MonstrinhomonContent,
  type Player,
  startBattle,
  stepBattle,
} from '../../rules/monstrinhomon';
import { at } from '../../rules/common/lists';

/** Chooses for the seat whose turn it is. */
export type Bot = (field: Field, seat: number) => BattleAction;

export interface Report {
  result: BattleResult;
  rounds: number;
  /** Each fighter's turn counts, the foes' too. */
  turns: number;
  /** The players' blows, and how many of them landed. */
  blows: number;
  hits: number;
}

const MOST_ROUNDS = 1000;

/** Waits other than a turn need no cunning: the next in line comes in, and only a failure is rolled again. */
export function nextAction(field: Field, bot: Bot): BattleAction {
  const { phase } = field.battle;
  if (phase.type === 'choose') return bot(field, phase.seat);
  return phase.type === 'reroll' ? { type: 'reroll', accept: !phase.success } : at(legalActions(field), 0);
}

function count(counts: Pick<Report, 'turns' | 'blows' | 'hits'>, events: BattleEvent[]): void {
  for (const event of events) {
    const { type } = event;
    if (type === 'turnStarted') counts.turns++;
    if ((type !== 'hit' && type !== 'missed') || event.who.side !== 'players') continue;
    counts.blows++;
    if (type === 'hit') counts.hits++;
  }
}

/** Plays a whole battle on the real engine. It changes the players as any battle does. */
export function playBattle(
  players: Player[],
  encounter: Encounter,
  seed: number,
  content: MonstrinhomonContent,
  bot: Bot,
  options?: BattleOptions,
): Report {
  const { battle, events: opening } = startBattle(players, encounter, seed, content, options);
  const field = { battle, players, content };
  const counts = { turns: 0, blows: 0, hits: 0 };

  count(counts, opening);
  while (battle.result === null) {
    const action = nextAction(field, bot);
    const outcome = stepBattle(battle, players, action, content);
    if (!outcome.ok) throw new Error(`The bot's ${JSON.stringify(action)} was refused: ${outcome.reason}`);
    if (battle.round > MOST_ROUNDS) throw new Error(`The bot is still fighting after ${MOST_ROUNDS} rounds`);
    count(counts, outcome.events);
  }
  return { result: battle.result, rounds: battle.round, ...counts };
}
