import { allowRepeats } from '../platform/input/echo';
import { mixer, type Sound } from '../platform/mixer';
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
  /** The first tap of a finger or a pen only shows it, wherever the focus was: for a choice whose details show on focus. */
  previewFirst?: boolean;
  /** Its focus picks what another button acts on. So a mouse may cross it, and any pointer's first press only picks. */
  picks?: boolean;
  /** Quick presses all count, as on a stepper; otherwise a run of them acts once. On by default with no box. */
  repeats?: boolean;
  /** `null` for silence. */
  sound?: Sound | null;
  onPress?: () => void;
  /** Pressed while disabled. */
  onRefused?: () => void;
  onFocus?: () => void;
  /** Takes left and right, in place of moving the focus. */
  onStep?: (direction: -1 | 1) => void;
  /** The look must follow: focused, held, previewed or disabled has changed. */
  onChange?: (control: Control) => void;
}

/** The DOM half of a widget: an unseen button that has the focus, takes the taps and speaks to a screen reader. */
export class Control {
  readonly element = document.createElement('button');
  held = false;
  /** A pointer has shown it, and its next press acts. */
  previewed = false;
  private focusedBeforePress = false;
  /** A finger or a pen has acted on lifting, and a click that follows is the same press. */
  private hasLifted = false;

  constructor(
    readonly options: ControlOptions,
    private readonly isListening: () => boolean,
  ) {
    const { element } = this;
    element.className = options.box ? 'control' : 'control everywhere';
    element.dataset.id = options.id;
    this.setPreviewed(false);
    if (options.repeats ?? !options.box) allowRepeats(element);
    element.toggleAttribute('data-steps', options.onStep !== undefined);
    for (const [side, value] of Object.entries(options.box ?? {}))
      element.style.setProperty(`--${side}`, String(value));
    this.setSpoken(options.spoken);
    element.setAttribute('aria-disabled', String(this.disabled));

    element.addEventListener('focus', () => {
      options.onChange?.(this);
      options.onFocus?.();
    });
    element.addEventListener('blur', () => {
      this.setPreviewed(false);
      this.setHeld(false);
    });
    element.addEventListener('click', (event) => this.onClick(event));
    element.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && this.onHover(event));
    element.addEventListener('pointerdown', () => {
      this.hasLifted = false;
      this.focusedBeforePress = this.focused;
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
    if (this.focused || !this.options.box || this.options.picks) return;
    // A menu that opens under a resting mouse keeps its own first choice.
    if (event.movementX === 0 && event.movementY === 0) return;
    mixer.play('move');
    this.focus();
  }

  private onClick({ detail }: MouseEvent): void {
    // A screen reader's click has no count.
    if (detail === 0) this.press();
    else if (!this.hasLifted) this.pressByPointer(this.options.picks);
  }

  private onPointerUp(event: PointerEvent): void {
    const wasHeld = this.held;
    this.setHeld(false);
    if (event.pointerType === 'mouse' || event.button > 0 || !wasHeld) return;
    this.hasLifted = true;
    if (document.elementFromPoint(event.clientX, event.clientY) !== this.element) return;
    this.pressByPointer(this.previewsTaps);
  }

  private get previewsTaps(): boolean {
    return Boolean(this.options.previewFirst || this.options.picks);
  }

  private pressByPointer(previewsFirst = false): void {
    this.setPreviewed(previewsFirst && !this.previewed);
    this.options.onChange?.(this);
    if (!this.previewed) return this.press();
    mixer.play('move');
    // What the screen said on opening may have covered its details.
    if (this.focusedBeforePress) this.options.onFocus?.();
  }

  private setPreviewed(previewed: boolean): void {
    this.previewed = previewed;
    this.element.toggleAttribute('data-preview', this.previewsTaps && !previewed);
  }

  private setHeld(held: boolean): void {
    this.held = held;
    if (this.element.isConnected) this.options.onChange?.(this);
  }
}
