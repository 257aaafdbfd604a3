import { at } from '../common/lists';
import type { BewEvent, BewRef, BewSetup, EventOf, Phase, SideSetup, Step } from './events';
import type { MarkerId, Side, Stats } from './terms';

export interface BewView extends BewSetup {
  /** As they count now. `rst` is the most life that it can have. */
  stats: Stats;
  life: number;
  counter: MarkerId | '';
  field_turns: number;
  fainted: boolean;
}

interface SideView {
  /** By slot. */
  bews: BewView[];
  /** Slots, front first. A fainted bew is in it until it leaves. */
  queue: number[];
  onField: number | null;
  map: string | null;
  responses: { id: string; spent: boolean }[];
}

/** All that can be seen of a battle at one moment. */
export interface BattleView {
  turn: number;
  phase: Phase;
  step: Step | null;
  sides: [SideView, SideView];
  result: EventOf<'result'> | null;
}

function openSide({ bews, map, responses }: SideSetup): SideView {
  return {
    bews: bews.map((bew) => ({
      ...bew,
      stats: bew.original_status,
      life: bew.original_status.rst,
      counter: '',
      field_turns: 0,
      fainted: false,
    })),
    queue: bews.map((_, slot) => slot),
    onField: null,
    map,
    responses: responses.map((id) => ({ id, spent: false })),
  };
}

function openView({ sides }: EventOf<'setup'>): BattleView {
  return { turn: 0, phase: 'construction', step: null, sides: [openSide(sides[0]), openSide(sides[1])], result: null };
}

export function bewAt(view: BattleView, { side, slot }: BewRef): BewView {
  return at(view.sides[side].bews, slot);
}

function withSide(view: BattleView, side: Side, change: Partial<SideView>): BattleView {
  const sides: BattleView['sides'] = [...view.sides];
  sides[side] = { ...sides[side], ...change };
  return { ...view, sides };
}

function withBew(view: BattleView, { side, slot }: BewRef, change: Partial<BewView>): BattleView {
  const bews = view.sides[side].bews.map((bew, index) => (index === slot ? { ...bew, ...change } : bew));
  return withSide(view, side, { bews });
}

function withFieldTurns(view: BattleView, side: Side, { field_turns }: EventOf<'step'>): BattleView {
  const slot = view.sides[side].onField;
  return slot === null ? view : withBew(view, { side, slot }, { field_turns: field_turns[side] });
}

/** The view after one more event. It copies values out of the event, knows no rule, and changes neither argument. */
export function applyEvent(view: BattleView, event: BewEvent): BattleView {
  switch (event.kind) {
    case 'setup':
      return openView(event);
    case 'phase':
      return { ...view, phase: event.phase, step: null };
    case 'step':
      return { ...withFieldTurns(withFieldTurns(view, 0, event), 1, event), turn: event.turn, step: event.step };
    case 'enter':
      return withSide(withBew(view, event.bew, { field_turns: 0 }), event.bew.side, { onField: event.bew.slot });
    case 'leave':
      return withSide(view, event.bew.side, { onField: null, queue: event.queue });
    case 'rule': {
      if (event.source !== 'response') return view;
      const { side } = event.bew;
      const responses = view.sides[side].responses.map(({ id, spent }) => ({ id, spent: spent || id === event.id }));
      return withSide(view, side, { responses });
    }
    case 'damage':
    case 'heal':
      return withBew(view, event.bew, { life: event.life });
    case 'stat': {
      const stats = { ...bewAt(view, event.bew).stats, [event.stat]: event.value };
      return withBew(view, event.bew, { stats, life: event.life });
    }
    case 'marker':
      if (event.change === 'gained') return withBew(view, event.bew, { counter: event.marker });
      return event.change === 'lost' ? withBew(view, event.bew, { counter: '' }) : view;
    case 'faint':
      return withBew(view, event.bew, { fainted: true });
    case 'result':
      return { ...view, result: event };
    case 'strike':
    case 'pass':
      return view;
  }
}

export function setupOf(log: readonly BewEvent[]): EventOf<'setup'> {
  const [setup] = log;
  if (setup?.kind !== 'setup') throw new RangeError('A log starts with its setup');
  return setup;
}

export function winnerOf(log: readonly BewEvent[]): Side | null {
  const result = log.at(-1);
  if (result?.kind !== 'result') throw new RangeError('A log ends with its result');
  return result.winner;
}

/** The view once the event at `index` has happened: 0 for the start, and the end by default. */
export function viewAt(log: readonly BewEvent[], index = log.length - 1): BattleView {
  return log.slice(1, index + 1).reduce(applyEvent, openView(setupOf(log)));
}
