import { TUTORIAL } from '../content/campaign';
import type { CampaignContent } from '../rules/campaign/campaign';
import { fitToPack } from '../rules/campaign/step';
import type { GameAction, GameOptions } from './game';
import { RecordedGame } from './recorded-game';
import type { Saves } from './saves';

type Listener = (action: GameAction) => void;

/** The player's own game and, for a while, a guest: a pack's, or a trial of one level, which has no store. */
export class Games {
  private guest: RecordedGame | undefined;
  private readonly listeners = new Set<Listener>();

  constructor(
    readonly own: RecordedGame,
    private readonly seed: () => number,
    /** Without them a pack's game is not kept. */
    readonly saves?: Saves,
  ) {
    own.subscribe((action) => !this.guest && this.tell(action));
  }

  /** The one on screen. */
  get current(): RecordedGame {
    return this.guest ?? this.own;
  }

  get inLesson(): boolean {
    return this.guest?.isTrial === true && this.guest.state.campaign?.morning === TUTORIAL;
  }

  /** Called after every action that the current game has taken. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  tryLevel(morning: string): void {
    const { tavern, chronicle, campaign } = this.own.state;
    const trial = this.receive(() => ({ saved: structuredClone({ tavern, chronicle }), opensOnTheRoad: true }));
    trial.dispatch({ type: 'newGame', classId: campaign?.player.class ?? 'guerreiro', morning });
  }

  /** Goes on with the pack's game or, if it has none or is started over, asks for a class. */
  playPack(content: CampaignContent, startsOver = false): void {
    const { pack } = content;
    const game = this.receive(() => {
      const saved = structuredClone(this.saves?.packs.get(pack.id));
      if (saved?.campaign) fitToPack(saved.campaign, pack);
      return { content, saved, saves: this.saves?.ofPack(pack.id) };
    });
    game.dispatch({ type: 'goTo', place: game.state.campaign && !startsOver ? 'campaign' : 'classes' });
  }

  /** The player's own game waits at the title until the guest leaves. An earlier guest is saved before `optionsOf` is asked. */
  private receive(optionsOf: () => Omit<GameOptions, 'seed'>): RecordedGame {
    const { own, seed } = this;
    if (this.guest?.state.place === 'campaign') this.guest.save('campaign');
    const options = optionsOf();
    const saved = { ...options.saved, settings: structuredClone(own.state.settings) };
    const guest = (this.guest = new RecordedGame({ ...options, saved, seed }));
    own.dispatch({ type: 'goTo', place: 'title' });
    guest.subscribe((action) => guest === this.guest && this.follow(guest, action));
    return guest;
  }

  /** Only the settings, and the people met in the lesson or a pack, reach the player's own game. */
  private follow({ state, isTrial }: RecordedGame, action: GameAction): void {
    const { own } = this;
    if (action.type === 'configure') own.dispatch(action);
    if ((this.inLesson || !isTrial) && state.chronicle.met.some((kind) => !own.state.chronicle.met.includes(kind)))
      own.dispatch({ type: 'meet', people: [...state.chronicle.met] });
    if (action.type !== 'goTo' || action.place === 'campaign' || action.place === 'classes') return this.tell(action);
    this.guest = undefined;
    own.dispatch(action);
  }

  private tell(action: GameAction): void {
    for (const listener of [...this.listeners]) listener(action);
  }
}
