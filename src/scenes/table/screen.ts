import type { Request, Table } from '../../game/table/table';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { hush, speak } from '../../platform/speech';
import { activeMonster, type Config, type Group, seated, type TableEvent } from '../../rules/table';
import { causeOf, type FailureCause } from '../../save/failure';
import { showNotice } from '../../ui/html/message';
import { battleNeeds } from '../../views/battle/assets';
import { Flair } from '../../views/battle/flair';
import { type Binder, BINDER_NEEDS } from '../../views/binder/binder';
import type { Needs, GameScene } from '../../views/scene/game-scene';
import { Sheet } from '../../ui/html/sheet';
import { toast } from '../../ui/html/toast';
import type { Telling } from './journey/story';
import { refusalWords } from './words';

export type TableRoom = 'lobby' | 'hub' | 'battle' | 'story' | 'summary';

const CALM_VOICE = 0.6;
const ATLASES = ['table', 'journey', 'courtyard', ...BINDER_NEEDS.atlases];

/** What every screen of the Table shares: the state, and the ways to change it and have the picture follow. */
export class TableScreen {
  /** A child's team, shop or album, while it is open over the hub. */
  binderPage: { child: string; binder: Binder } | undefined;
  /** Which six the summary shows, when more have come. */
  summaryPage = 0;
  /** A story of the journey, while it is told over the hub. */
  telling: Telling | undefined;
  /** Marks make no sound, and their medals wait. */
  marksQuietly = false;
  private shown: TableRoom | undefined;

  constructor(
    readonly scene: GameScene,
    readonly table: Table,
    /** Why the Table lives in this page alone, if it does. */
    readonly storeless?: FailureCause,
  ) {}

  /** Why the last change is not in the store, if it is not. */
  get unsavedCause(): FailureCause | undefined {
    return this.storeless ?? this.table.store.failure;
  }

  get isShown(): boolean {
    return this.shown !== undefined;
  }

  get group(): Group {
    return this.table.group;
  }

  get room(): TableRoom {
    if (!this.table.hasOpenGroup) return 'lobby';
    const { currentEncounter, currentSession } = this.group;
    if (currentEncounter) return 'battle';
    if (currentSession?.ended) return 'summary';
    return currentSession && this.telling?.sitting === currentSession.id ? 'story' : 'hub';
  }

  get inSitting(): boolean {
    return this.table.hasOpenGroup && this.group.currentSession !== null;
  }

  get calm(): boolean {
    return this.table.hasOpenGroup && this.group.config.calm;
  }

  get flair(): Flair {
    return new Flair(this.scene, this.calm);
  }

  /** Aloud, if the group has asked for that and the device has a voice. */
  say(words: string, follows = false): void {
    if (this.table.hasOpenGroup && this.group.config.speaks)
      speak(words, { volume: this.calm ? CALM_VOICE : 1, follows });
  }

  needs(): Needs {
    if (this.telling && this.room === 'story')
      return { atlases: [...ATLASES, ...this.telling.atlases], music: 'table' };
    const bout = this.table.hasOpenGroup && this.group.currentEncounter;
    if (!bout) {
      const children = this.table.hasOpenGroup ? this.group.players : [];
      const species = children.map((child) => `species-${activeMonster(this.group, child).monsterId}`);
      return { atlases: [...ATLASES, ...species], music: 'table' };
    }
    const { atlases, music } = battleNeeds({ battle: bout.battle, players: seated(this.group, bout) });
    return { atlases: [...ATLASES, ...atlases], music: this.calm ? 'table' : music };
  }

  /** Notes that the present room is being drawn. True on coming from outside the Table. */
  arrive(): boolean {
    const hasJustCome = !this.shown;
    this.shown = this.room;
    if (this.shown !== 'hub') this.binderPage = undefined;
    if (this.shown !== 'story') this.telling = undefined;
    if (hasJustCome) markAddress(true);
    document.body.classList.toggle('calm', this.flair.gentle);
    return hasJustCome;
  }

  /** For leaving by any way. */
  putAway(): void {
    Sheet.closeAll();
    hush();
    this.shown = this.telling = undefined;
    markAddress(false);
    if (this.unsavedCause && this.table.groups.length > 0) showNotice(t('table.leftUnsaved'));
  }

  leave(): void {
    this.putAway();
    this.scene.app.game.dispatch({ type: 'goTo', place: 'title' });
  }

  /** For work on the store, which may replace the open group. The picture follows if it has. */
  async consult<Result>(work: () => Promise<Result>): Promise<Result> {
    const before = this.table.replacements;
    try {
      return await work();
    } finally {
      if (this.table.replacements !== before) {
        Sheet.closeUnder('panel');
        this.binderPage = this.telling = undefined;
        if (this.isShown) this.refresh();
      }
    }
  }

  /** Takes up what another tab has stored. A store that cannot be read is told of when it is needed. */
  async follow(): Promise<void> {
    const before = this.table.replacements;
    await this.consult(() => this.table.follow()).catch(causeOf);
    if (this.table.replacements === before || !this.isShown) return;
    Sheet.closeAll();
    toast(t('table.followed'));
  }

  /** Takes a step without drawing, or says why not and gives null. */
  step(action: Request): TableEvent[] | null {
    const outcome = this.table.dispatch(action);
    if (outcome.ok) return outcome.events;
    mixer.play('refuse');
    toast(refusalWords(outcome.reason));
    return null;
  }

  act(action: Request): TableEvent[] | null {
    const events = this.step(action);
    if (events) this.refresh();
    return events;
  }

  /** At a story's end, or before it. */
  endTelling(): void {
    const { telling } = this;
    if (!telling) return;
    hush();
    this.telling = undefined;
    this.refresh();
    telling.onTold();
  }

  configure(changes: Partial<Config>): void {
    this.table.configure(changes);
    this.refresh();
  }

  undo(): void {
    const undone = this.table.undo();
    if (!undone.ok) return toast(t(`table.${undone.reason}`));
    const { deed } = undone;
    Sheet.closeAll();
    this.flair.sound('undo');
    toast(t('table.undone', { deed: t(`table.deed.${deed}`) }), 'table:undo');
    if (deed !== 'keep' && deed !== 'keepsake' && deed !== 'mark') this.binderPage = undefined;
    if (deed !== 'mark') this.telling = undefined;
    this.refresh();
  }

  /** A battle or a story comes and goes behind the curtain, and cannot fetch its art while it shows. */
  needsCurtain(from: unknown): boolean {
    const isStaged = (room: unknown): boolean => room === 'battle' || room === 'story';
    if (!isStaged(this.room)) return isStaged(from);
    return from !== this.room || this.needs().atlases.some((atlas) => !this.scene.textures.exists(atlas));
  }

  refresh(): void {
    this.scene.app.redraw();
  }
}

/** With `table` in the address, a reload comes straight back. */
function markAddress(atTheTable: boolean): void {
  document.body.classList.toggle('at-table', atTheTable);
  const address = new URL(location.href);
  if (atTheTable) address.searchParams.set('table', '');
  else address.searchParams.delete('table');
  history.replaceState(null, '', address);
}
