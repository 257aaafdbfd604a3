import { BEW } from '../content/bew';
import { CAMPAIGN } from '../content/campaign';
import type { CampaignAction, CampaignEventOf } from '../rules/campaign/actions';
import {
  errandOf,
  mayLeaveMorning,
  newCampaign,
  type Campaign,
  type CampaignContent,
  type CampaignContext,
  type Phase,
  type PhaseNamed,
} from '../rules/campaign/campaign';
import { gameOf, newChronicle, signGame } from '../rules/campaign/chronicle';
import type { Stop } from '../rules/campaign/pack';
import { fitToLevel, stepCampaign } from '../rules/campaign/step';
import { followMap, playFrom } from '../rules/campaign/trial';
import { done, refuse, type Outcome } from '../rules/common/outcome';
import type { ClassId } from '../rules/monstrinhomon';
import { chronicleAction } from '../rules/progress/chronicler';
import { payPrizes } from '../rules/progress/prizes';
import { doorOf, stepGuest, type GuestAction, type Outside } from '../rules/progress/taverns';
import type { Level } from '../rules/road/level';
import { CELL, type Point } from '../rules/road/space';
import { arrive, newStay, newTavern, type TavernEvent } from '../rules/tavern';
import { Settings, type Slot } from '../save/settings';
import type { GameSaves, Saved, SavedPart } from './saves';
import { sceneOf, type GameState, type Mode } from './state';

export type GameAction =
  | CampaignAction
  /** `slot` goes with `classes`, and says where the new game is to be kept. */
  | { type: 'goTo'; place: Mode; slot?: Slot }
  | { type: 'newGame'; classId: ClassId; morning?: string }
  | { type: 'pickSlot'; slot: Slot }
  | { type: 'signRanking'; name: string }
  /** Those met in the lesson, which is a game of its own. */
  | { type: 'meet'; people: string[] }
  | { type: 'playFrom'; at: Point }
  | { type: 'followMap'; shift: Point }
  | { type: 'tavern'; action: GuestAction }
  | { type: 'configure'; settings: Partial<Omit<Settings, 'slot'>> };

export type EventOf<Action> = Action extends { type: 'tavern' }
  ? TavernEvent
  : Action extends CampaignAction
    ? CampaignEventOf<Action>
    : never;

export interface GameOptions {
  /** Gives the seed of each new game and friendly match. */
  seed: () => number;
  /** The date, in milliseconds. */
  now?: () => number;
  /** What is played: the game's own campaign, unless another pack's is given. */
  content?: CampaignContent;
  saved?: Saved;
  /** Without it nothing is stored. */
  saves?: GameSaves;
  /** Makes it a trial: a level that is played by itself, with no throne room before it and no ranking after. */
  opensOnTheRoad?: boolean;
}

const AUTOSAVE_TICKS = 300;
const WORTH_SAVING = new Set([
  'fountainReached',
  'secretFound',
  'keyTaken',
  'coinsStolen',
  'debtPaid',
  'goodBought',
  'drinkBought',
  'prizeFound',
]);

/** Owns the live state. Scenes read it and send actions; nothing else changes it. */
export class Game {
  readonly state: GameState;
  readonly content: CampaignContent;
  private readonly now: () => number;
  private level: Level | undefined;
  private origin: Point = { x: 0, y: 0 };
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
      stay: newStay(BEW),
      settings,
    };
    this.content = options.content ?? CAMPAIGN;
    this.now = options.now ?? Date.now;
  }

  /** For the scenes that show only while there is one. */
  get campaign(): Campaign {
    if (!this.state.campaign) throw new Error('No campaign has begun');
    return this.state.campaign;
  }

  get isTrial(): boolean {
    return this.options.opensOnTheRoad ?? false;
  }

  /** The campaign and its level, while it is being played. */
  get outside(): Outside | null {
    const { place, campaign } = this.state;
    const { level } = this;
    return place === 'campaign' && campaign && level?.name === campaign.morning ? { campaign, level } : null;
  }

  /** The stop in hand, if it is an errand. */
  get errand(): Stop | undefined {
    const { place, campaign } = this.state;
    return place === 'campaign' && campaign ? errandOf(campaign, this.content) : undefined;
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
    return { level: this.level, content: this.content, assists: this.state.settings };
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
    const before = sceneOf(this.state);
    const outcome = this.step(action);
    if (sceneOf(this.state) !== before) {
      this.enterTavern();
      this.state.isBackFromBout = before === 'battle' && sceneOf(this.state) === 'courtyard';
    }
    if (outcome.ok) for (const listener of [...this.listeners]) listener(action);
    return outcome as Outcome<EventOf<Action>>;
  }

  save(part: SavedPart): void {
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
        if (action.place === 'campaign' && !state.campaign) return refuse('noCampaign');
        if (state.place === 'campaign') this.save('campaign');
        state.place = action.place;
        state.newGameSlot = action.slot ?? null;
        state.isWaiting = action.place === 'campaign' && state.campaign?.phase.name === 'road';
        return done([]);
      case 'newGame':
        if (state.newGameSlot) this.pickSlot(state.newGameSlot);
        state.newGameSlot = null;
        state.campaign = newCampaign(action.classId, this.options.seed(), this.content, action.morning, this.now());
        state.place = 'campaign';
        this.save('campaign');
        return done([]);
      case 'pickSlot':
        return this.pickSlot(action.slot);
      case 'signRanking':
        return this.signRanking(action.name);
      case 'meet':
        state.chronicle.met = [...new Set([...state.chronicle.met, ...action.people])];
        this.save('chronicle');
        return done([]);
      case 'playFrom':
      case 'followMap':
        return this.stepTrial(action);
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

  private stepTrial(action: Extract<GameAction, { type: 'playFrom' | 'followMap' }>): Outcome<never> {
    const { campaign, place } = this.state;
    if (!this.isTrial || place !== 'campaign' || !campaign?.road) return refuse('notNow');
    if (action.type === 'followMap') followMap(campaign, action.shift, this.context);
    else if (campaign.phase.name !== 'road') return refuse('notNow');
    else if (!playFrom(campaign.road, action.at, this.context)) return refuse('notHere');
    return done([]);
  }

  private enterTavern(): void {
    const { place, campaign, stay, tavern } = this.state;
    const door = place === 'campaign' && campaign ? doorOf(campaign) : null;
    if (door || place === 'tavern') arrive(stay, tavern, door);
  }

  private stepTavern(action: GuestAction): Outcome<TavernEvent> {
    const { outside } = this;
    const outcome = stepGuest(this.state, action, outside, BEW, this.options.seed);
    if (!outcome.ok || outcome.events.length === 0) return outcome;
    this.save('tavern');
    if (outside) this.save('campaign');
    return outcome;
  }

  private stepCampaign(action: CampaignAction): Outcome<unknown> {
    const campaign = this.outside?.campaign;
    if (!campaign) return refuse('notNow');
    const outcome = stepCampaign(campaign, action, this.context);
    if (!outcome.ok) return outcome;
    // The team and the bag can be looked into from the pause menu while the road waits.
    if (action.type !== 'manage' && action.type !== 'seen')
      this.state.isWaiting = (action.type === 'setOut' || action.type === 'retry') && Boolean(this.errand);
    // A trial opens on the road at once.
    if (this.isTrial) campaign.news.length = 0;
    const prizes = payPrizes(outcome.events, campaign, this.state.tavern, BEW);
    if (prizes.length > 0) this.save('tavern');
    outcome.events.push(...prizes);
    const counts = !this.isTrial || action.type === 'tick';
    if (counts && chronicleAction(this.state.chronicle, campaign, action, this.context, this.now))
      this.save('chronicle');
    const isQuietTick =
      action.type === 'tick' &&
      campaign.phase.name === 'road' &&
      (campaign.road?.tick ?? 0) % AUTOSAVE_TICKS !== 0 &&
      !outcome.events.some(({ type }) => WORTH_SAVING.has(type));
    if (!isQuietTick) this.save('campaign');
    return outcome;
  }
}
