import { mixer } from '../platform/mixer';
import type { Box } from './box';

export interface ControlOptions {
  /** Names the control for tests, and for finding the focus again when a screen is rebuilt. */
  id: string;
  /** Without one, the control lies under the whole window. */
  box?: Box;
  /** What a screen reader says. */
  spoken: string;
  /** It can still be focused, so that the player can learn why. */
  disabled?: boolean;
  /** A finger's first tap only focuses it: for a choice whose details show on focus. */
  previewFirst?: boolean;
  /** `null` for silence. */
  sound?: string | null;
  onPress?: () => void;
  /** Pressed while disabled. */
  onRefused?: () => void;
  onFocus?: () => void;
  /** Takes left and right, in place of moving the focus. */
  onStep?: (direction: -1 | 1) => void;
  /** The look must follow: focused, held or disabled has changed. */
  onChange?: (control: Control) => void;
}

/** The DOM half of a widget: an unseen button that has the focus, takes the taps and speaks to a screen reader. */
export class Control {
  readonly element = document.createElement('button');
  held = false;
  private focusedBeforeTouch = false;

  constructor(
    readonly options: ControlOptions,
    private readonly isListening: () => boolean,
  ) {
    const { element } = this;
    element.className = options.box ? 'control' : 'control everywhere';
    element.dataset.id = options.id;
    element.toggleAttribute('data-preview', options.previewFirst ?? false);
    element.toggleAttribute('data-steps', options.onStep !== undefined);
    for (const [side, value] of Object.entries(options.box ?? {}))
      element.style.setProperty(`--${side}`, String(value));
    this.setSpoken(options.spoken);
    element.setAttribute('aria-disabled', String(this.disabled));

    element.addEventListener('focus', () => {
      options.onChange?.(this);
      options.onFocus?.();
    });
    element.addEventListener('blur', () => this.setHeld(false));
    element.addEventListener('click', () => this.press());
    element.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && this.onHover(event));
    element.addEventListener('pointerdown', () => {
      this.focusedBeforeTouch = this.focused;
      this.focus();
      this.setHeld(true);
    });
    element.addEventListener('pointerup', (event) => this.onPointerUp(event));
    for (const type of ['pointerleave', 'pointercancel']) element.addEventListener(type, () => this.setHeld(false));
    // A finger acts on lifting, since a browser sends no click while another finger is down.
    element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  }

  get focused(): boolean {
    return document.activeElement === this.element;
  }

  get disabled(): boolean {
    return this.options.disabled ?? false;
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  setSpoken(spoken: string): void {
    this.element.textContent = spoken;
  }

  setDisabled(disabled: boolean): void {
    this.options.disabled = disabled;
    this.element.setAttribute('aria-disabled', String(disabled));
    this.options.onChange?.(this);
  }

  press(): void {
    if (!this.isListening()) return;
    const { sound = 'confirm', onPress, onRefused } = this.options;
    if (this.disabled) mixer.play('refuse');
    else if (sound) mixer.play(sound);
    (this.disabled ? onRefused : onPress)?.();
  }

  private onHover(event: PointerEvent): void {
    // A menu that opens under a resting mouse keeps its own first choice.
    if (this.focused || !this.options.box || (event.movementX === 0 && event.movementY === 0)) return;
    mixer.play('move');
    this.focus();
  }

  private onPointerUp(event: PointerEvent): void {
    const wasHeld = this.held;
    this.setHeld(false);
    if (event.pointerType !== 'touch' || !wasHeld) return;
    if (document.elementFromPoint(event.clientX, event.clientY) !== this.element) return;
    if (this.options.previewFirst && !this.focusedBeforeTouch) mixer.play('move');
    else this.press();
  }

  private setHeld(held: boolean): void {
    this.held = held;
    if (this.element.isConnected) this.options.onChange?.(this);
  }
}
