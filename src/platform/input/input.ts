import { Listeners, type Unsubscribe } from '../listeners';
import { roomPoint } from '../screen';
import { isDirection, KEYS, PAD, type Binding, type Button, type Command, type Device } from './bindings';
import { isPadEcho } from './echo';
import { connectedPads, Pads } from './pad';

/** Says which buttons lie under a finger at a point of the room. */
type TouchLayout = (x: number, y: number) => readonly Button[];
/** Returns true when it has taken the command. */
type CommandListener = (command: Command) => boolean;

/** Returns true when it has taken the press, which then does nothing else. */
type Captor = (device: 'keys' | 'pad', code: string | number) => boolean;

const PAD_REPEAT = { firstMs: 380, nextMs: 110 };
/** Asking for pads is slow, so while there is none it is done only this often, and when one is announced. */
const SEEK_PADS_MS = 1000;

/** The one reader of keys, fingers and pads. */
class Input {
  device: Device = 'keys';
  readonly deviceChanged = new Listeners();
  /** The window lost focus, was hidden or turned upright, left full screen, or lost the pad in hand. */
  readonly interrupted = new Listeners();
  /** A key or a pad has given a command, whoever takes it. */
  readonly commanded = new Listeners();
  readonly retried = new Listeners();
  /** A key, a tap, a pad's press or a return to the page: the moments at which a browser may let sound start. */
  readonly gestured = new Listeners();

  /** The buttons under each key, finger and pad button that is down. */
  private readonly sources = new Map<string, readonly Button[]>();
  /** Kept until a tick takes them, so that a tap between two frames counts. */
  private presses = new Set<Button>();
  private commandListeners: CommandListener[] = [];
  private captor: Captor | null = null;
  private touchLayout: TouchLayout | null = null;
  /** Each pad button that is down, and when it next repeats. */
  private readonly padRepeats = new Map<number, number>();
  private readonly pads = new Pads();
  private seekPadsAtMs = 0;

  listen(): void {
    if (window.matchMedia('(pointer: coarse)').matches) this.device = 'touch';
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    window.addEventListener('keyup', (event) => this.onKeyUp(event));
    window.addEventListener('pointerdown', (event) => this.onPointerDown(event), true);
    window.addEventListener(
      'pointermove',
      (event) => this.sources.has(`finger${event.pointerId}`) && this.touch(event),
    );
    for (const type of ['pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, (event) => this.sources.delete(`finger${event.pointerId}`), true);
    }
    for (const type of ['pointerup', 'touchend']) window.addEventListener(type, () => this.gestured.tell(), true);
    window.addEventListener('contextmenu', (event) => isForTheGame(event) && event.preventDefault());
    // A click on the picture must not take the focus from the menu.
    window.addEventListener('mousedown', (event) => isForTheGame(event) && event.preventDefault());
    window.addEventListener('pointerdown', () => window.focus());
    window.addEventListener('blur', () => this.interrupt());
    window.addEventListener('gamepadconnected', () => (this.seekPadsAtMs = 0));
    window.addEventListener('gamepaddisconnected', () => this.device === 'pad' && this.interrupt());
    window
      .matchMedia('(orientation: portrait)')
      .addEventListener('change', ({ matches }) => matches && this.interrupt());
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || this.interrupt());
    document.addEventListener('visibilitychange', () => (document.hidden ? this.interrupt() : this.gestured.tell()));
  }

  /** A pad's buttons send no events, so this runs once a frame. */
  pollPads(nowMs: number): void {
    if (nowMs < this.seekPadsAtMs) return;
    const pads = connectedPads();
    this.seekPadsAtMs = pads.length > 0 ? 0 : nowMs + SEEK_PADS_MS;
    const down = this.pads.codesDown(pads, nowMs);
    for (const index of this.padRepeats.keys()) {
      if (down.has(index)) continue;
      this.padRepeats.delete(index);
      this.sources.delete(`pad${index}`);
    }
    for (const index of down) {
      const repeatAt = this.padRepeats.get(index);
      const isRepeat = repeatAt !== undefined;
      if (!isRepeat) this.gestured.tell();
      const isTaken = !isRepeat && (isPadEcho(index, nowMs) || this.captor?.('pad', index));
      const binding = isTaken ? undefined : PAD.bindingOf(index);
      if (!binding) {
        this.padRepeats.set(index, Infinity);
        continue;
      }
      this.hold(`pad${index}`, binding.button ? [binding.button] : [], !isRepeat);
      if (isRepeat && (nowMs < repeatAt || !isDirection(binding))) continue;
      this.padRepeats.set(index, nowMs + (isRepeat ? PAD_REPEAT.nextMs : PAD_REPEAT.firstMs));
      this.use('pad');
      this.command(binding);
    }
  }

  isHeld(button: Button): boolean {
    for (const buttons of this.sources.values()) if (buttons.includes(button)) return true;
    return false;
  }

  /** What was pressed since the last call. */
  takePresses(): ReadonlySet<Button> {
    const presses = this.presses;
    this.presses = new Set();
    return presses;
  }

  releaseAll(): void {
    this.sources.clear();
    this.presses.clear();
  }

  interrupt(): void {
    this.releaseAll();
    this.interrupted.tell();
  }

  /** The newest listener is asked first. */
  onCommand(listener: CommandListener): Unsubscribe {
    this.commandListeners = [listener, ...this.commandListeners];
    return () => (this.commandListeners = this.commandListeners.filter((other) => other !== listener));
  }

  /** Offers every new press to `captor` first: for choosing a key or a button. */
  capture(captor: Captor): Unsubscribe {
    this.captor = captor;
    return () => this.captor === captor && (this.captor = null);
  }

  setTouchLayout(layout: TouchLayout | null): void {
    this.touchLayout = layout;
  }

  private onKeyDown(event: KeyboardEvent): void {
    this.gestured.tell();
    // The browser's own short cuts stay its own, so their modifiers and the function keys cannot be chosen.
    if (event.ctrlKey || event.metaKey || event.altKey || /^(F\d+|Tab|)$/.test(event.code) || !isForTheGame(event))
      return;
    if (!event.repeat && this.captor?.('keys', event.code)) return event.preventDefault();
    const binding = KEYS.bindingOf(event.code);
    if (!binding) return;
    event.preventDefault();
    this.use('keys');
    // A repeat means that the key is still down after everything was released; it is no new press.
    this.hold(event.code, binding.button ? [binding.button] : [], !event.repeat);
    if (!event.repeat || isDirection(binding)) this.command(binding);
  }

  private onKeyUp(event: KeyboardEvent): void {
    // Some browsers click the focused button when Space comes up.
    if (KEYS.bindingOf(event.code) && isForTheGame(event)) event.preventDefault();
    this.sources.delete(event.code);
    // macOS sends no key-up for a key let go while Command is down.
    if (event.key === 'Meta') this.releaseAll();
  }

  private onPointerDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    this.use('touch');
    if (this.touchLayout && !(event.target instanceof HTMLButtonElement)) this.touch(event);
  }

  private touch(event: PointerEvent): void {
    const { x, y } = roomPoint(event);
    this.hold(`finger${event.pointerId}`, this.touchLayout?.(x, y) ?? [], true);
  }

  private hold(source: string, buttons: readonly Button[], isPress: boolean): void {
    const before = this.sources.get(source) ?? [];
    if (isPress) for (const button of buttons) if (!before.includes(button)) this.presses.add(button);
    this.sources.set(source, buttons);
  }

  private command({ commands, retries }: Binding): void {
    this.commanded.tell();
    if (retries) this.retried.tell();
    commands.some((command) => this.commandListeners.some((listener) => listener(command)));
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.deviceChanged.tell();
  }
}

/** Text fields and plain messages keep their own keys and clicks. */
function isForTheGame({ target }: Event): boolean {
  return !(target instanceof Element && target.closest('input, textarea, select, dialog'));
}

export const input = new Input();
