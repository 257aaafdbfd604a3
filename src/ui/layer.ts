import Phaser from 'phaser';
import type { Command } from '../platform/input/bindings';
import { mixer } from '../platform/mixer';
import { view, viewChanged } from '../platform/screen';
import { ROOM } from '../platform/view';
import { addIcon, addSprite, type Art } from './art';
import type { Box } from './box';
import { COLOURS } from './colours';
import { Control, type ControlOptions } from './control';
import { Label, type LabelStyle } from './label';
import { neighbour, type Direction } from './navigation';
import { addPanel, type Panel, type PanelSkin } from './panel';

export interface LayerOptions {
  /** What a screen reader calls it. */
  name?: string;
  /** For a display such as the purse: it takes no keys and no focus, and leaves the layers below alive. */
  passive?: boolean;
  /** Darkens what is behind. */
  shade?: boolean;
  /** Presses are ignored for this long, so that one meant for the last screen does not land on this one. */
  guardMs?: number;
  onBack?: () => void;
}

const BASE_DEPTH = 1000;
const USUAL_GUARD_MS = 120;
const stack: Layer[] = [];
/** The places of a scene's grids, between its stopping and its being built again. */
const carriedPlaces = new WeakMap<Phaser.Scene, Map<string, number>>();

/** A sheet of widgets in the room's pixels, whatever the camera does. Only the newest that is not passive listens. */
export class Layer {
  readonly container: Phaser.GameObjects.Container;
  /** For each grid, the index of an item on the page that it shows. */
  readonly places: Map<string, number>;
  private readonly element = document.createElement('div');
  private readonly listensFrom: number;
  private readonly stopFollowingView = viewChanged.add(() => this.followView());
  private controls: Control[] = [];
  private pageTurners: ((controlId: string) => void)[] = [];
  private lastFocusedId: string | undefined;

  constructor(
    readonly scene: Phaser.Scene,
    readonly options: LayerOptions = {},
  ) {
    this.listensFrom = Date.now() + (options.guardMs ?? USUAL_GUARD_MS);
    this.places = new Map(carriedPlaces.get(scene));
    const depth = Math.max(BASE_DEPTH, ...stack.map((layer) => layer.container.depth + 1));
    this.container = scene.add.container().setScrollFactor(0).setDepth(depth);
    this.followView();
    this.addShade();
    this.element.setAttribute('role', 'group');
    if (options.name) this.element.setAttribute('aria-label', options.name);
    this.element.addEventListener('focusin', () => this.noteFocus(this.focused?.options.id));
    document.getElementById('controls')?.append(this.element);
    scene.events.once(Phaser.Scenes.Events.SHUTDOWN, this.onShutdown);
    stack.push(this);
    Layer.refresh();
  }

  /** The layer that has the keys. */
  static get top(): Layer | undefined {
    return stack.findLast((layer) => !layer.options.passive && layer.scene.sys.settings.active);
  }

  /** Call when a scene pauses or resumes: only what can be used may be reached by a tap or a screen reader. */
  static refresh(): void {
    const top = Layer.top;
    for (const layer of stack)
      layer.element.inert = !layer.scene.sys.settings.active || (!layer.options.passive && layer !== top);
    // After the caller has added its controls.
    queueMicrotask(() => Layer.top?.restoreFocus());
  }

  /** From now on the scene's new layers open their grids at the start. */
  static forgetPlaces(scene: Phaser.Scene): void {
    carriedPlaces.delete(scene);
  }

  get focusedId(): string | undefined {
    return this.lastFocusedId;
  }

  get isOpen(): boolean {
    return stack.includes(this);
  }

  private get focused(): Control | undefined {
    return this.controls.find((control) => control.focused);
  }

  add<Item extends Phaser.GameObjects.GameObject>(item: Item): Item {
    this.container.add(item);
    return item;
  }

  panel(area: Box, skin?: PanelSkin): Panel {
    return this.add(addPanel(this.scene, area, skin));
  }

  label(area: Box, words: string, style?: LabelStyle): Label {
    return this.add(new Label(this.scene, area, words, style));
  }

  sprite(x: number, y: number, art: Art): Phaser.GameObjects.Sprite {
    return this.add(addSprite(this.scene, x, y, art));
  }

  icon(x: number, y: number, art: Art): Phaser.GameObjects.Sprite {
    return this.add(addIcon(this.scene, x, y, art));
  }

  /** A control with no look of its own. */
  control(options: ControlOptions): Control {
    const control = new Control(options, () => Date.now() >= this.listensFrom && !this.element.inert);
    this.controls.push(control);
    this.element.append(control.element);
    if (this.options.passive) this.element.classList.add('passive');
    return control;
  }

  /** Draws a part of the layer. The function returned draws it anew, and leaves the rest and its focus alone. */
  part(draw: () => void): () => void {
    const end = this.element.appendChild(document.createComment(''));
    let items: Phaser.GameObjects.GameObject[] = [];
    let controls: Control[] = [];
    const redraw = (): void => {
      this.remove(items, controls);
      const [itemsBefore, controlsBefore] = [this.container.length, this.controls.length];
      draw();
      [items, controls] = [this.container.list.slice(itemsBefore), this.controls.slice(controlsBefore)];
      end.before(...controls.map(({ element }) => element));
    };
    redraw();
    return redraw;
  }

  /** `turn` hears of each id that has the focus or is to get it, in time to bring that control onto the layer. */
  onFocusWanted(turn: (controlId: string) => void): void {
    this.pageTurners.push(turn);
  }

  focus(id: string | undefined): void {
    if (id !== undefined) for (const turn of this.pageTurners) turn(id);
    const control = this.controls.find(({ options }) => options.id === id);
    if (!control) return;
    this.lastFocusedId = id;
    control.focus();
  }

  /** Empties the layer for drawing again. The focus returns to the control with the same id. */
  clear(): void {
    this.removeContents();
    this.addShade();
    Layer.refresh();
  }

  handle(command: Command): boolean {
    if (command === 'pause' || (command === 'back' && !this.options.onBack)) return false;
    if (Date.now() < this.listensFrom) return true;
    this.restoreFocus();
    if (command === 'back') {
      mixer.play('back');
      this.options.onBack?.();
    } else if (command === 'confirm') this.focused?.press();
    else this.move(command);
    return true;
  }

  destroy(): void {
    if (!this.isOpen) return;
    stack.splice(stack.indexOf(this), 1);
    this.scene.events.off(Phaser.Scenes.Events.SHUTDOWN, this.onShutdown);
    this.stopFollowingView();
    this.removeContents();
    this.container.destroy();
    this.element.remove();
    Layer.refresh();
  }

  private readonly onShutdown = (): void => {
    carriedPlaces.set(this.scene, new Map([...(carriedPlaces.get(this.scene) ?? []), ...this.places]));
    this.destroy();
  };

  private noteFocus(id: string | undefined): void {
    this.lastFocusedId = id;
    if (id !== undefined) for (const turn of this.pageTurners) turn(id);
  }

  private removeContents(): void {
    this.remove([...this.container.list], this.controls);
    this.pageTurners = [];
    this.element.replaceChildren();
  }

  private remove(items: readonly Phaser.GameObjects.GameObject[], controls: readonly Control[]): void {
    // Losing the focus must not redraw what is being destroyed.
    for (const control of controls) control.options.onChange = undefined;
    this.controls = this.controls.filter((control) => !controls.includes(control));
    for (const { element } of controls) element.remove();
    for (const item of items) {
      this.scene.tweens.killTweensOf(item);
      item.destroy();
    }
  }

  private addShade(): void {
    if (!this.options.shade) return;
    this.add(this.scene.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.ink, 0.6).setOrigin(0));
  }

  private followView(): void {
    this.container.setPosition(-view.left, -view.top);
  }

  private restoreFocus(): void {
    if (this.focused || document.activeElement?.closest('dialog, input, textarea')) return;
    const { controls, lastFocusedId } = this;
    (
      controls.find(({ options }) => options.id === lastFocusedId) ??
      controls.find((one) => !one.disabled) ??
      controls[0]
    )?.focus();
  }

  private move(direction: Direction): void {
    const from = this.focused?.options;
    if (from?.onStep && (direction === 'left' || direction === 'right'))
      return from.onStep(direction === 'left' ? -1 : 1);
    if (!from?.box) return;
    const others = this.controls.filter(
      ({ options, element }) => options.box && options !== from && element.tabIndex >= 0,
    );
    const index = neighbour(
      from.box,
      others.flatMap(({ options }) => options.box ?? []),
      direction,
    );
    if (index === undefined) return;
    mixer.play('move');
    others[index]?.focus();
  }
}
