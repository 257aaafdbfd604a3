// The second tap of a double tap must act neither again, nor on whatever the first one brought under the finger.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_REACH = 32;

let lastTap = { x: 0, y: 0 };
let acted = { x: 0, y: 0, atMs: -Infinity };
let isEcho = false;

/** Call when a tap has acted. */
export function noteTap(): void {
  acted = { ...lastTap, atMs: Date.now() };
}

function swallow(event: Event): void {
  event.stopPropagation();
  event.preventDefault();
}

export function watchDoubleTaps(): void {
  const onPointerDown = (event: PointerEvent): void => {
    lastTap = { x: event.clientX, y: event.clientY };
    const isNear = Math.hypot(lastTap.x - acted.x, lastTap.y - acted.y) < DOUBLE_TAP_REACH;
    isEcho = isNear && Date.now() - acted.atMs < DOUBLE_TAP_MS;
    if (isEcho) swallow(event);
  };
  window.addEventListener('pointerdown', onPointerDown, true);
  // A click by key or pad has no count.
  window.addEventListener('click', (event) => isEcho && event.detail > 0 && swallow(event), true);
}
