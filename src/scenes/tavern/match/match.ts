import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { applyEvent, otherSide, Side, viewAt, type BattleView, type BewEvent } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { show } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { cell, type Box } from '../../../ui/box';
import { addButton, type ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Layer } from '../../../ui/layer';
import { columns, REST } from '../../../ui/layout';
import { bands } from '../parts/layout';
import type { TavernScreen, RoomNamed } from '../screen';
import { act } from './acting';
import { drawCaption, drawClock, drawPlate, logButtonBox, plateBox, portraitPoint } from './boards';
import { seatsOf, type Seat } from './bout';
import { headlineOf, isHeadline, momentAt, stepBack } from './headlines';
import { showLogBook } from './log-book';
import { isQuiet, tell } from './narration';
import { Battlefield } from './battlefield';

const SPEEDS = [1, 2, 4];
const KEY_PITCH = 25;
const KEYS = SPEEDS.length + 4;

/** Draws the match anew, held after the event at `index`. */
function holdAt(screen: TavernScreen, index: number, focusedId: string): void {
  Object.assign(screen.showing, { index, held: true, reading: false });
  screen.redraw(true);
  Layer.top?.focus(focusedId);
}

export function showMatch(screen: TavernScreen, room: RoomNamed<'match'>): void {
  const { bout, showing } = screen;
  if (showing.reading) {
    const last = room.fromReport ? bout.log.length - 1 : showing.furthest;
    return showLogBook(screen, last, (index) => holdAt(screen, index, 'hold'));
  }
  screen.speed ??= at(SPEEDS, screen.app.game.state.settings.battleSpeed - 1);
  screen.pace.setSpeed(screen.speed);
  void new Match(screen, room).run();
}

/** Plays a log, one event after another. It knows no rule. */
class Match {
  private readonly seats: [Seat, Seat];
  private readonly portraits: Phaser.GameObjects.Sprite[];
  private readonly boards: Layer;
  private readonly table: Battlefield;
  private readonly caption: Layer;
  private readonly keys: Layer;
  private view: BattleView;
  private running = false;
  /** Headlines that may still be shown while the match is held. */
  private stepsAsked = 0;

  constructor(
    private readonly screen: TavernScreen,
    private readonly room: RoomNamed<'match'>,
  ) {
    const { bout, showing } = screen;
    const { log } = bout;
    this.view = viewAt(log, showing.index);
    this.seats = seatsOf(bout);
    const plates = screen.layer({ passive: true });
    this.portraits = [...Side.values].map((side) => {
      const { x, y } = portraitPoint(side);
      plates.panel(plateBox(side), 'dark');
      return plates.sprite(x, y, artFor(`keepers:${this.seats[side].portrait}/idle`));
    });
    this.boards = screen.layer({ passive: true });
    this.table = new Battlefield(screen, this.view);
    this.caption = screen.layer({ passive: true });
    this.keys = screen.layer({ guardMs: showing.held ? 0 : 400 });

    drawCaption(this.caption, tell(momentAt(log, headlineOf(log, showing.index), this.seats)));
    this.drawBoards();
    this.drawKeys('skip');
  }

  async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    const { bout, showing } = this.screen;
    for (const event of bout.log.slice(showing.index + 1)) {
      if (showing.held && isHeadline(event)) {
        this.running = this.stepsAsked > 0;
        if (!this.running) return;
        this.stepsAsked--;
      }
      showing.furthest = Math.max(showing.furthest, ++showing.index);
      await this.play(event);
      if (!this.keys.isOpen) return;
    }
    // Whoever is stepping through may want to step back from the last line.
    this.running = false;
    if (!showing.held || this.stepsAsked > 0) this.finish();
  }

  private play(event: BewEvent): Promise<void> {
    const { bout, showing } = this.screen;
    this.view = applyEvent(this.view, event);
    const moment = { log: bout.log, index: showing.index, view: this.view, seats: this.seats };
    const line = tell(moment);
    // A step with nothing to say would only wipe the last line before it is read.
    const isSaid = showing.held || !isQuiet(moment);
    if (isHeadline(event) && isSaid) drawCaption(this.caption, line);
    if (isSaid) announce(`${line.title}. ${line.why ?? ''}`);
    this.react(event);
    this.drawBoards();
    this.table.follow(this.view);
    return act({ table: this.table, pace: this.screen.pace, moment });
  }

  /** The players' faces follow the faints and the result. */
  private react(event: BewEvent): void {
    if (!['faint', 'result', 'enter'].includes(event.kind)) return;
    const glad = event.kind === 'faint' ? otherSide(event.bew.side) : event.kind === 'result' ? event.winner : null;
    for (const side of Side.values) {
      const mood = glad === null ? 'idle' : glad === side ? 'glad' : 'glum';
      show(at(this.portraits, side), artFor(`keepers:${this.seats[side].portrait}/${mood}`));
    }
  }

  private drawBoards(): void {
    this.boards.clear();
    drawClock(this.boards, columns(bands().header, [KEYS * KEY_PITCH, REST], 2)[1], this.view);
    for (const side of Side.values) drawPlate(this.boards, this.view, side);
  }

  private drawKeys(focusedId: string): void {
    const { screen } = this;
    const { showing } = screen;
    const andRun = (id: string, change: () => void): Pick<ButtonOptions, 'id' | 'onPress'> => ({
      id,
      onPress: () => {
        change();
        this.drawKeys(id);
        void this.run();
      },
    });
    const keys: Omit<ButtonOptions, 'box'>[] = [
      ...SPEEDS.map((times) => ({
        ...andRun(`speed-${times}`, () => screen.pace.setSpeed((screen.speed = times))),
        label: `${times}×`,
        spoken: t('bew.speed', { times }),
        skin: times === screen.speed ? ('card' as const) : ('plain' as const),
      })),
      { id: 'step-back', icon: 'bew-cards:play/back', spoken: t('bew.stepBack'), onPress: () => this.stepBack() },
      {
        ...andRun('hold', () => this.hold(!showing.held, 0)),
        icon: showing.held ? 'bew-cards:play/play' : 'bew-cards:play/pause',
        skin: showing.held ? 'go' : 'plain',
        spoken: t(showing.held ? 'bew.play' : 'bew.hold'),
      },
      {
        ...andRun('step', () => this.hold(true, this.stepsAsked + 1)),
        icon: 'bew-cards:play/step',
        spoken: t('bew.stepOn'),
      },
    ];
    // On the left, away from the pause menu's button, which looks the same as `hold`.
    const boxAt = (place: number): Box => cell({ ...bands().header, width: KEY_PITCH - 1 }, place, KEYS, 1);
    this.keys.clear();
    keys.forEach((key, place) => addButton(this.keys, { ...key, box: boxAt(place), sound: 'tick', repeats: true }));
    const skip = { id: 'skip', icon: 'bew-cards:play/skip', spoken: t('shell.skip') } as const;
    addButton(this.keys, { ...skip, box: boxAt(keys.length), onPress: () => this.finish() });
    const log = { id: 'log', icon: 'bew-cards:play/log', spoken: t('bew.log'), sound: 'open' } as const;
    addButton(this.keys, { ...log, box: logButtonBox(), onPress: () => this.read() });
    this.keys.focus(focusedId);
  }

  private stepBack(): void {
    const { screen, seats } = this;
    const { log } = screen.bout;
    const index = stepBack(log, screen.showing.index);
    const { title, why = '' } = tell(momentAt(log, headlineOf(log, index), seats));
    holdAt(screen, index, 'step-back');
    announce(`${title}. ${why}`);
  }

  private read(): void {
    Object.assign(this.screen.showing, { held: true, reading: true });
    this.screen.redraw(true);
  }

  private hold(held: boolean, steps: number): void {
    this.screen.showing.held = held;
    this.stepsAsked = steps;
  }

  private finish(): void {
    if (this.room.fromReport) this.screen.go({ name: 'report' }, 'watch');
    else this.screen.go({ name: 'result' });
  }
}
