// A run of quick presses acts once. Its later presses, the echoes, must act neither again nor on whatever the first one
// brought under the pointer or into the focus. They are stopped here, before any canvas control or dialog hears them.
import { KEYS, PAD } from './bindings';

const ECHO_MS = 350;
/** In CSS pixels. */
const ECHO_REACH = 32;

const FIELD = 'input, textarea';
const PRESSABLE = `button, .file, ${FIELD}`;
/** What a key or a pad would press. On the road the focus may rest on the pause button, and they press nothing. */
const LISTENING = 'dialog:modal *, #controls > :not(.passive, [inert]) > *';

interface Press {
  /** When the hand made it: a busy page hears of it much later. */
  atMs: number;
  /** Keys and pads have none. */
  point?: { x: number; y: number };
  target: Element | null;
}

interface Run extends Press {
  /** The dialog or layer of the run's target, if that may be pressed again and again. */
  repeatsIn: Element | null;
}

let run: Run | undefined;

/** Lets every quick press on an element count, as on a keypad. */
export function allowRepeats(element: Element): void {
  element.setAttribute('data-repeats', '');
}

// By its dialog or layer, since the element itself is often drawn anew by each press.
function repeatsIn(target: Element | null): Element | null {
  return target?.matches(`[data-repeats], ${FIELD}`) ? target.closest('dialog, #controls > *') : null;
}

function follows({ atMs, point }: Press, last: Press): boolean {
  if (atMs - last.atMs >= ECHO_MS) return false;
  return point && last.point
    ? Math.hypot(point.x - last.point.x, point.y - last.point.y) < ECHO_REACH
    : point === last.point;
}

/** `spends` is for a press that costs something even with no target: Use, on the road. */
function couldDoHarm({ target }: Press, last: Run, spends: boolean): boolean {
  if (!target) return spends && last.target !== null;
  // A press anywhere only hurries or moves on, whatever came before it.
  if (target.matches('.everywhere[data-repeats]')) return false;
  return !last.repeatsIn || last.repeatsIn !== repeatsIn(target);
}

function isEcho(press: Press, spends = false): boolean {
  if (run && follows(press, run) && couldDoHarm(press, run, spends)) {
    run = { ...run, atMs: press.atMs, point: press.point };
    return true;
  }
  run = { ...press, repeatsIn: repeatsIn(press.target) };
  return false;
}

function focusedTarget(): Element | null {
  return document.activeElement?.closest(LISTENING) ?? null;
}

function isKeyEcho({ code, repeat, timeStamp }: KeyboardEvent): boolean {
  const target = focusedTarget();
  const binding = KEYS.bindingOf(code);
  const isInDialog = Boolean(target?.closest('dialog'));
  const confirms = isInDialog
    ? code.endsWith('Enter') || (code === 'Space' && !target?.matches(FIELD))
    : binding?.commands.includes('confirm');
  // A browser presses a dialog's button for as long as Enter is held.
  if (repeat) return isInDialog && Boolean(confirms) && !target?.matches('textarea');
  if (confirms) return isEcho({ atMs: timeStamp, target }, binding?.button === 'use');
  run = undefined;
  return false;
}

/** Call with each new press of a pad's button. */
export function isPadEcho(index: number, atMs: number): boolean {
  const binding = PAD.bindingOf(index);
  if (binding?.commands.includes('confirm')) return isEcho({ atMs, target: focusedTarget() }, binding.button === 'use');
  run = undefined;
  return false;
}

function swallow(event: Event): void {
  event.stopPropagation();
  event.preventDefault();
}

export function stopEchoes(): void {
  let isPointerEcho = false;
  const onPointerDown = (event: PointerEvent): void => {
    const target = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
    isPointerEcho = isEcho({ atMs: event.timeStamp, point: { x: event.clientX, y: event.clientY }, target });
    if (isPointerEcho) swallow(event);
  };
  // A pointer acts on lifting, so the wait starts there.
  const onPointerUp = ({ timeStamp }: PointerEvent): void => {
    if (run?.point) run.atMs = timeStamp;
  };
  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('pointerup', onPointerUp, true);
  // A click by a key, a pad or a screen reader has no count.
  window.addEventListener('click', (event) => isPointerEcho && event.detail > 0 && swallow(event), true);
  window.addEventListener('keydown', (event) => isKeyEcho(event) && swallow(event), true);
  window.addEventListener('input', () => (run = undefined), true);
}
