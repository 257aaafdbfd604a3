import { BEW } from '../content/bew';
import { CAMPAIGN } from '../content/campaign';
import { TUTORIAL } from '../content/mornings';
import type { CampaignAction, CampaignEventOf } from '../rules/campaign/actions';
import {
  mayLeaveMorning,
  newCampaign,
  type Campaign,
  type CampaignContext,
  type Phase,
  type PhaseNamed,
} from '../rules/campaign/campaign';
import { gameOf, newChronicle, signGame } from '../rules/campaign/chronicle';
import { fitToLevel, stepCampaign, winAtTavern } from '../rules/campaign/step';
import { followMap, playFrom } from '../rules/campaign/trial';
import { done, refuse, type Outcome } from '../rules/common/outcome';
import type { ClassId } from '../rules/monstrinhomon';
import type { Level } from '../rules/road/level';
import { CELL, type Point } from '../rules/road/space';
import { newTavern, stepTavern, type TavernAction, type TavernEvent } from '../rules/tavern';
import { Settings, type Slot } from '../save/settings';
import { chronicleAction } from './chronicler';
import { payPrizes } from './prizes';
import type { Saved, SavedPart, Saves } from './saves';
import type { GameState, Mode } from './state';

export type GameAction =
  | CampaignAction
  /** `slot` goes with `classes`, and says where the new game is to be kept. */
  | { type: 'goTo'; place: Mode; slot?: Slot }
  | { type: 'newGame'; classId: ClassId; morning?: string }
  | { type: 'pickSlot'; slot: Slot }
  | { type: 'signRanking'; name: string }
  | { type: 'tryLevel'; morning: string }
  | { type: 'playFrom'; at: Point }
  | { type: 'followMap'; shift: Point }
  | { type: 'tavern'; action: TavernAction }
  | { type: 'configure'; settings: Partial<Omit<Settings, 'slot'>> };

export type EventOf<Action> = Action extends { type: 'tavern' }
  ? TavernEvent
  : Action extends CampaignAction
    ? CampaignEventOf<Action>
    : never;

export interface GameOptions {
  /** Gives the seed of each new game. */
  seed: () => number;
  /** The date, in milliseconds. */
  now?: () => number;
  saved?: Saved;
  /** Without it nothing is stored. */
  saves?: Pick<Saves, 'write' | 'unsaved'>;
  /** Skips the throne room, for a level opened by its address. */
  opensOnTheRoad?: boolean;
}

const AUTOSAVE_TICKS = 300;
const WORTH_SAVING = new Set([
  'fountainReached',
  'secretFound',
  'coinsStolen',
  'goodBought',
  'drinkBought',
  'prizeFound',
]);

/** Owns the live state. Scenes read it and send actions; nothing else changes it. */
export class Game {
  readonly state: GameState;
  private readonly now: () => number;
  private level: Level | undefined;
  private origin: Point = { x: 0, y: 0 };
  /** The player's own game, set aside while a dropped map is tried. */
  private own: GameState | undefined;
  private readonly writing: Partial<Record<SavedPart, Promise<void>>> = {};
  private readonly listeners = new Set<(action: GameAction) => void>();

  constructor(private readonly options: GameOptions) {
    const {
      campaign = null,
      otherSlots = {},
      chronicle = newChronicle(),
      tavern = newTavern(options.seed(), BEW),
      settings = Settings.parse({}),
    } = options.saved ?? {};
    this.state = {
      place: 'title',
      newGameSlot: null,
      isWaiting: false,
      campaign,
      otherSlots,
      chronicle,
      tavern,
      settings,
    };
    this.now = options.now ?? Date.now;
  }

  /** For the scenes that show only while there is one. */
  get campaign(): Campaign {
    if (!this.state.campaign) throw new Error('No campaign has begun');
    return this.state.campaign;
  }

  /** A level opened by its address or dropped on the page: it opens on the road, and no progress is stored. */
  get isTrial(): boolean {
    return this.own !== undefined || (this.options.opensOnTheRoad ?? false);
  }

  get inTutorial(): boolean {
    return this.own !== undefined && this.state.campaign?.morning === TUTORIAL;
  }

  get mayLeaveMorning(): boolean {
    const { place, campaign } = this.state;
    return place === 'campaign' && campaign !== null && mayLeaveMorning(campaign);
  }

  /** The store holds all that this tab has saved. */
  get isSaved(): boolean {
    return Object.keys(this.options.saves?.unsaved ?? {}).length === 0;
  }

  get context(): CampaignContext {
    if (!this.level) throw new Error('No level is loaded');
    return { level: this.level, content: CAMPAIGN, assists: this.state.settings };
  }

  phase<Name extends Phase['name']>(name: Name): PhaseNamed<Name> {
    const { phase } = this.campaign;
    if (phase.name !== name) throw new Error(`The campaign is at ${phase.name}, not ${name}`);
    return phase as PhaseNamed<Name>;
  }

  /** Called after every action that was taken. */
  subscribe(listener: (action: GameAction) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Hands over this morning's level. Returns true when its map has changed since the save, so the morning starts again. */
  useLevel(level: Level, origin: Point = { x: 0, y: 0 }): boolean {
    // An infinite map's first tile moves when it is painted leftwards or upwards.
    const shift = { x: (this.origin.x - origin.x) * CELL, y: (this.origin.y - origin.y) * CELL };
    this.level = level;
    this.origin = origin;
    this.dispatch({ type: 'followMap', shift });
    return fitToLevel(this.campaign, level);
  }

  dispatch<Action extends GameAction>(action: Action): Outcome<EventOf<Action>> {
    const outcome = this.step(action);
    if (outcome.ok) for (const listener of [...this.listeners]) listener(action);
    return outcome as Outcome<EventOf<Action>>;
  }

  save(part: SavedPart): void {
    if (this.own && (part === 'campaign' || part === 'tavern')) return;
    this.writing[part] = this.options.saves?.write(part, this.state);
  }

  /** Settles when the store has answered every save. True if it took them all. */
  async saved(): Promise<boolean> {
    await Promise.all(Object.values(this.writing));
    return this.isSaved;
  }

  private step(action: GameAction): Outcome<unknown> {
    const { state } = this;
    switch (action.type) {
      case 'goTo':
        if (action.place === 'campaign' && !(this.own ?? state).campaign) return refuse('noCampaign');
        if (state.place === 'campaign') this.save('campaign');
        this.restoreOwn();
        state.place = action.place;
        state.newGameSlot = action.slot ?? null;
        state.isWaiting = action.place === 'campaign' && state.campaign?.phase.name === 'road';
        return done([]);
      case 'newGame':
        if (state.newGameSlot && !this.own) this.pickSlot(state.newGameSlot);
        state.newGameSlot = null;
        state.campaign = newCampaign(action.classId, this.options.seed(), CAMPAIGN, action.morning, this.now());
        state.place = 'campaign';
        this.save('campaign');
        return done([]);
      case 'pickSlot':
        return this.pickSlot(action.slot);
      case 'signRanking':
        return this.signRanking(action.name);
      case 'goOn':
        if (this.inTutorial && state.campaign?.phase.name === 'verdict')
          return this.step({ type: 'goTo', place: 'title' });
        return this.stepCampaign(action);
      case 'tryLevel':
        this.own ??= structuredClone(state);
        return this.step({
          type: 'newGame',
          classId: state.campaign?.player.class ?? 'guerreiro',
          morning: action.morning,
        });
      case 'playFrom':
      case 'followMap':
        return this.stepTrial(action);
      case 'beginMorning':
        if (this.own && action.morning !== this.campaign.morning) return this.step({ type: 'goTo', place: 'title' });
        return this.stepCampaign(action);
      case 'configure':
        state.settings = Settings.parse({ ...state.settings, ...action.settings });
        this.save('settings');
        return done([]);
      case 'tavern':
        return this.stepTavern(action.action);
      default:
        return this.stepCampaign(action);
    }
  }

  private pickSlot(slot: Slot): Outcome<never> {
    const { state } = this;
    if (state.place === 'campaign') return refuse('notNow');
    const slots = { ...state.otherSlots, ...(state.campaign && { [state.settings.slot]: state.campaign }) };
    const { [slot]: campaign = null, ...otherSlots } = slots;
    Object.assign(state, { campaign, otherSlots, settings: { ...state.settings, slot } });
    this.save('settings');
    return done([]);
  }

  private signRanking(name: string): Outcome<never> {
    const { campaign, chronicle } = this.state;
    const ranked = campaign && gameOf(chronicle, campaign);
    if (!ranked) return refuse('notNow');
    signGame(ranked, name);
    this.save('chronicle');
    return done([]);
  }

  private restoreOwn(): void {
    const { settings, chronicle } = this.state;
    if (this.own) Object.assign(this.state, this.own, { settings, chronicle });
    this.own = undefined;
  }

  private stepTrial(action: Extract<GameAction, { type: 'playFrom' | 'followMap' }>): Outcome<never> {
    const { campaign, place } = this.state;
    if (!this.isTrial || place !== 'campaign' || !campaign?.road) return refuse('notNow');
    if (action.type === 'followMap') followMap(campaign, action.shift, this.context);
    else if (campaign.phase.name !== 'road') return refuse('notNow');
    else if (!playFrom(campaign.road, action.at, this.context)) return refuse('notHere');
    return done([]);
  }

  private stepTavern(action: TavernAction): Outcome<TavernEvent> {
    const { tavern, campaign, place } = this.state;
    const door = place === 'campaign' && campaign?.phase.name === 'bew' ? campaign.phase : undefined;
    if (action.type === 'challenge' && action.fromRoad && action.keeper !== door?.keeper) return refuse('keeperLocked');
    const outcome = stepTavern(tavern, action, BEW);
    if (!outcome.ok) return outcome;
    this.save('tavern');
    if (outcome.events.some((event) => event.type === 'matchPlayed' && event.fromRoad && event.outcome === 'won')) {
      winAtTavern(this.campaign, this.context.level);
      this.save('campaign');
    }
    return outcome;
  }

  private stepCampaign(action: CampaignAction): Outcome<unknown> {
    const { campaign, place } = this.state;
    if (!campaign || place !== 'campaign' || this.level?.name !== campaign.morning) return refuse('notNow');
    const outcome = stepCampaign(campaign, action, this.context);
    if (!outcome.ok) return outcome;
    // The team and the bag can be looked into from the pause menu while the road waits.
    if (action.type !== 'manage' && action.type !== 'seen') this.state.isWaiting = false;
    // A trial opens on the road at once.
    if (this.isTrial) campaign.news.length = 0;
    const prizes = payPrizes(outcome.events, campaign, this.state.tavern);
    if (prizes.length > 0) this.save('tavern');
    outcome.events.push(...prizes);
    const counts = !this.isTrial || this.inTutorial;
    if (counts && chronicleAction(this.state.chronicle, campaign, action, this.level, this.now)) this.save('chronicle');
    const isQuietTick =
      action.type === 'tick' &&
      campaign.phase.name === 'road' &&
      (campaign.road?.tick ?? 0) % AUTOSAVE_TICKS !== 0 &&
      !outcome.events.some(({ type }) => WORTH_SAVING.has(type));
    if (!isQuietTick) this.save('campaign');
    return outcome;
  }
}
