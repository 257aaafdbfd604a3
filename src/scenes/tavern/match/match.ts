import type Phaser from 'phaser';
import { t } from '../../../platform/language';
import { applyEvent, otherSide, Side, viewAt, type BattleView, type BewEvent } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { show } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { cell, type Box } from '../../../ui/box';
import { addButton, type ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { columns, REST } from '../../../ui/layout';
import { bands } from '../parts/layout';
import type { TavernScreen, RoomNamed } from '../screen';
import { act } from './acting';
import { drawCaption, drawClock, drawPlate, plateBox, portraitPoint } from './boards';
import { seatsOf, type Seat } from './bout';
import { isHeadline, tell } from './narration';
import { Battlefield } from './battlefield';

const SPEEDS = [1, 2, 4];
const KEY_PITCH = 26;
const KEYS = SPEEDS.length + 3;

export function showMatch(screen: TavernScreen, room: RoomNamed<'match'>): void {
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
    this.keys = screen.layer({ guardMs: 400 });

    const index = log.slice(0, showing.index + 1).findLastIndex(isHeadline);
    drawCaption(this.caption, tell({ log, index, view: viewAt(log, index) }, this.seats));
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
      showing.index++;
      await this.play(event);
      if (!this.keys.isOpen) return;
    }
    this.finish();
  }

  private play(event: BewEvent): Promise<void> {
    const { bout, showing } = this.screen;
    this.view = applyEvent(this.view, event);
    const moment = { log: bout.log, index: showing.index, view: this.view };
    const line = tell(moment, this.seats);
    // A step with nothing to say would only wipe the last line before it is read.
    const isQuiet = event.kind === 'step' && !showing.held && !(event.step === 'combat' && event.strikes > 1);
    if (isHeadline(event) && !isQuiet) drawCaption(this.caption, line);
    if (!isQuiet) announce(`${line.title}. ${line.why ?? ''}`);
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
    const keys: Omit<ButtonOptions, 'box'>[] = [
      ...SPEEDS.map((times) => ({
        id: `speed-${times}`,
        label: `${times}×`,
        spoken: t('bew.speed', { times }),
        skin: times === screen.speed ? ('card' as const) : ('plain' as const),
        onPress: () => screen.pace.setSpeed((screen.speed = times)),
      })),
      {
        id: 'hold',
        icon: showing.held ? 'bew-cards:play/play' : 'bew-cards:play/pause',
        skin: showing.held ? 'go' : 'plain',
        spoken: t(showing.held ? 'bew.play' : 'bew.hold'),
        onPress: () => this.hold(!showing.held, 0),
      },
      {
        id: 'step',
        icon: 'bew-cards:play/step',
        spoken: t('bew.stepOn'),
        onPress: () => this.hold(true, this.stepsAsked + 1),
      },
    ];
    // On the left, away from the pause menu's button, which looks the same as `hold`.
    const boxAt = (place: number): Box => cell({ ...bands().header, width: KEY_PITCH - 1 }, place, KEYS, 1);
    this.keys.clear();
    keys.forEach((key, place) => {
      const onPress = (): void => {
        key.onPress?.();
        this.drawKeys(key.id);
        void this.run();
      };
      addButton(this.keys, { ...key, box: boxAt(place), sound: 'tick', repeats: true, onPress });
    });
    const skip = { id: 'skip', icon: 'bew-cards:play/skip', spoken: t('shell.skip') } as const;
    addButton(this.keys, { ...skip, box: boxAt(keys.length), onPress: () => this.finish() });
    this.keys.focus(focusedId);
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
