import { BEW } from '../content/bew';
import { CAMPAIGN } from '../content/campaign';
import type { CampaignAction, CampaignEventOf } from '../rules/campaign/actions';
import {
  newCampaign,
  type Campaign,
  type CampaignContext,
  type Phase,
  type PhaseNamed,
} from '../rules/campaign/campaign';
import { fitToLevel, stepCampaign, winAtTavern } from '../rules/campaign/step';
import { done, refuse, type Outcome } from '../rules/common/outcome';
import type { ClassId } from '../rules/monstrinhomon';
import type { Level } from '../rules/road/level';
import { newTavern, stepTavern, type TavernAction, type TavernEvent } from '../rules/tavern';
import { Settings } from '../save/formats';
import type { Saved, SavedPart, Saves } from './saves';
import type { GameState, Place } from './state';

export type GameAction =
  | CampaignAction
  | { type: 'goTo'; place: Place }
  | { type: 'newGame'; classId: ClassId; morning?: string }
  | { type: 'tavern'; action: TavernAction }
  | { type: 'configure'; settings: Partial<Settings> };

export type EventOf<Action> = Action extends { type: 'tavern' }
  ? TavernEvent
  : Action extends CampaignAction
    ? CampaignEventOf<Action>
    : never;

export interface GameOptions {
  /** Gives the seed of each new game. */
  seed: () => number;
  saved?: Saved;
  /** Without it nothing is stored. */
  saves?: Pick<Saves, 'write'>;
  /** Skips the throne room, for a level opened by its address. */
  opensOnTheRoad?: boolean;
}

const AUTOSAVE_TICKS = 300;
const WORTH_SAVING = new Set(['fountainReached', 'secretFound', 'coinsStolen', 'goodBought']);

/** Owns the live state. Scenes read it and send actions; nothing else changes it. */
export class Game {
  readonly state: GameState;
  private level: Level | undefined;
  private readonly listeners = new Set<(action: GameAction) => void>();

  constructor(private readonly options: GameOptions) {
    const {
      campaign = null,
      tavern = newTavern(options.seed(), BEW),
      settings = Settings.parse({}),
    } = options.saved ?? {};
    this.state = { place: 'title', campaign, tavern, settings };
  }

  /** For the scenes that show only while there is one. */
  get campaign(): Campaign {
    if (!this.state.campaign) throw new Error('No campaign has begun');
    return this.state.campaign;
  }

  get opensOnTheRoad(): boolean {
    return this.options.opensOnTheRoad ?? false;
  }

  get context(): CampaignContext {
    if (!this.level) throw new Error('No level is loaded');
    return { level: this.level, content: CAMPAIGN };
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
  useLevel(level: Level): boolean {
    this.level = level;
    return fitToLevel(this.campaign, level);
  }

  dispatch<Action extends GameAction>(action: Action): Outcome<EventOf<Action>> {
    const outcome = this.step(action);
    if (outcome.ok) for (const listener of [...this.listeners]) listener(action);
    return outcome as Outcome<EventOf<Action>>;
  }

  save(part: SavedPart): void {
    void this.options.saves?.write(part, this.state[part]);
  }

  private step(action: GameAction): Outcome<unknown> {
    const { state } = this;
    switch (action.type) {
      case 'goTo':
        if (action.place === 'campaign' && !state.campaign) return refuse('noCampaign');
        if (state.place === 'campaign') this.save('campaign');
        state.place = action.place;
        return done([]);
      case 'newGame':
        state.campaign = newCampaign(action.classId, this.options.seed(), CAMPAIGN, action.morning);
        state.place = 'campaign';
        this.save('campaign');
        return done([]);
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
    const isQuietTick =
      action.type === 'tick' &&
      campaign.phase.name === 'road' &&
      (campaign.road?.tick ?? 0) % AUTOSAVE_TICKS !== 0 &&
      !outcome.events.some(({ type }) => WORTH_SAVING.has(type));
    if (!isQuietTick) this.save('campaign');
    return outcome;
  }
}
