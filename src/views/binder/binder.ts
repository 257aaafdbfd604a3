import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import type { ManageAction, ManageEvent } from '../../rules/monstrinhomon';
import type { Art } from '../../ui/art';
import { box, type Box, centred, inset, middle } from '../../ui/box';
import { addButton, BUTTON_HEIGHT, type Button, type ButtonOptions } from '../../ui/button';
import { announce } from '../../ui/html/announce';
import type { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { across, atMost } from '../../ui/layout';
import { Flair } from '../battle/flair';
import type { Needs, GameScene } from '../scene/game-scene';
import { binderFrame, type BinderFrame } from './frame';
import { type BinderOwner, objection } from './owner';

/** What a scene must have loaded to open a binder. Species come as they are shown. */
export const BINDER_NEEDS = {
  atlases: ['icons', 'battle', 'effects', 'things'],
  sounds: ['battle', 'court'],
} as const satisfies Needs;

const TAB_WIDTH = 80;

/** One tab. It remembers what was picked on it, and nothing of the game. */
export interface Screen {
  id: string;
  icon: Art;
  title(): string;
  draw(page: Page): void;
}

/** A few screens behind tabs. It outlives a rebuild of its scene, which need only `open` it again. */
export class Binder {
  private page: Page | undefined;

  constructor(
    readonly owner: BinderOwner,
    readonly screens: readonly Screen[],
    public current = screens[0],
  ) {}

  open(scene: GameScene, onClosed: () => void): void {
    this.page = new Page(scene, this, onClosed);
    this.page.redraw();
  }

  /** Draws whichever page is on screen by now. */
  redraw(news: string): void {
    if (this.page?.layer.isOpen) this.page.redraw(news);
  }
}

/** A binder as it is on screen. */
export class Page {
  readonly layer: Layer;
  readonly owner: BinderOwner;
  readonly flair: Flair;
  readonly frame: BinderFrame;
  /** Over the screen, for the part of it that follows the focus. */
  readonly details: Layer;
  private foot!: Label;
  private newsIsFresh = false;

  constructor(
    readonly scene: GameScene,
    readonly binder: Binder,
    private readonly onClosed: () => void,
  ) {
    this.owner = binder.owner;
    this.frame = binderFrame(this.owner.hasSign);
    this.flair = new Flair(scene, this.owner.calm ?? false);
    const name = binder.screens.map((screen) => screen.title()).join(', ');
    this.layer = new Layer(scene, { name, shade: true, onBack: () => this.close() });
    this.details = new Layer(scene, { passive: true });
  }

  /** `news` stays at the foot until the focus next moves. */
  redraw(news?: string): void {
    this.layer.clear();
    this.details.clear();
    this.layer.panel(this.frame.foot, 'dark');
    this.foot = this.layer.label(inset(this.frame.foot, 9, 3), '', {
      outlined: true,
      align: 'centre',
      valign: 'middle',
    });
    this.binder.current?.draw(this);
    this.drawHead();
    if (!news) return;
    this.tell(news);
    this.newsIsFresh = true;
    queueMicrotask(() => (this.newsIsFresh = false));
  }

  /** Help for whatever has the focus, whose own spoken text says as much. */
  hint(words: string): void {
    if (!this.newsIsFresh) this.foot.setWords(words).setColour('white');
  }

  tell(words: string): void {
    this.foot.setWords(words).setColour('gold');
    announce(words);
  }

  /** A button that is disabled while there is a `refusal`, and says so when pressed. Its `hint` shows on focus. */
  button({ refusal, hint, ...options }: ButtonOptions & { refusal?: string | null; hint?: string }): Button {
    return addButton(this.layer, {
      ...options,
      onFocus: () => {
        if (hint) this.hint(hint);
        options.onFocus?.();
      },
      disabled: Boolean(refusal),
      onRefused: () => this.tell(refusal ?? ''),
    });
  }

  /** A place that nothing fills yet. */
  drawEmpty(area: Box): void {
    this.layer.panel(area, 'darkSlot').setAlpha(0.85);
  }

  /** Takes an action, or says why not and gives no events. */
  keep(action: ManageAction): ManageEvent[] {
    const outcome = this.owner.manage(action);
    if (!outcome.ok) this.tell(objection(this.owner, action) ?? t('courtyard.refusal.notHere'));
    return outcome.ok ? outcome.events : [];
  }

  /** A small sheet over the screen, with a way back. Its contents start 20 pixels down. */
  popUp(title: string, width: number, height: number): { layer: Layer; area: Box } {
    const layer: Layer = new Layer(this.scene, { name: title, shade: true, onBack: () => layer.destroy() });
    const area = centred(ROOM.centreX, ROOM.centreY - Math.floor(height / 2), width, height);
    const heading = centred(ROOM.centreX, area.y - 8, 180, 22);
    layer.panel(area);
    layer.panel(heading, 'ribbon');
    layer.label(inset(heading, 6, 2), title, { outlined: true, align: 'centre', valign: 'middle' });
    addButton(layer, {
      id: 'cancel',
      box: box(area.x + width - 20, area.y - 8, BUTTON_HEIGHT, BUTTON_HEIGHT),
      icon: 'ui:cross',
      spoken: t('shell.back'),
      sound: 'back',
      onPress: () => layer.destroy(),
    });
    return { layer, area };
  }

  private drawHead(): void {
    const { layer, binder } = this;
    const { back, tabs } = this.frame;
    const purse = atMost(this.frame.purse, { height: 22 });
    const row = { ...tabs, width: Math.min(tabs.width, binder.screens.length * (TAB_WIDTH + 3) - 3) };
    across(row, binder.screens, 3).forEach(([screen, area]) => {
      const isCurrent = screen === binder.current;
      const { control } = addButton(layer, {
        id: `tab-${screen.id}`,
        box: area,
        icon: screen.icon,
        label: screen.title(),
        skin: isCurrent ? 'go' : 'plain',
        sound: 'open',
        onPress: () => {
          binder.current = screen;
          this.redraw();
        },
      });
      control.element.setAttribute('aria-current', String(isCurrent));
      if (isCurrent) layer.icon(middle(area).x, area.y + area.height, 'ui:arrow/down');
    });
    addButton(layer, {
      id: 'back',
      box: back,
      icon: 'ui:arrow/left',
      spoken: t('shell.back'),
      sound: 'back',
      onPress: () => this.close(),
    });
    layer.panel(purse, 'dark');
    layer.icon(purse.x + 12, purse.y + 11, 'icons:savings');
    const style = { outlined: true, colour: 'gold', align: 'right', valign: 'middle' } as const;
    layer.label(box(purse.x + 21, purse.y, purse.width - 27, purse.height), String(this.owner.player.coins), style);
  }

  private close(): void {
    this.details.destroy();
    this.layer.destroy();
    this.onClosed();
  }
}
