import { Listeners } from './listeners';
import { watchKeyboard } from './on-screen-keyboard';
import { fitView, ROOM, SAFE } from './view';

/** The part of the room that is seen, in the game's pixels. It changes in place. */
export const view = { width: 0, height: 0, left: 0, top: 0, right: 0, bottom: 0, pixel: 1 };
export const viewChanged = new Listeners();
/** What the player has asked of the picture. */
export const looks = { filled: false, reducedMotion: false, fewerEffects: false };

const origin = { x: 0, y: 0 };

/** The part of the window that no notch, rounded corner or home bar lies over. Only a style sheet can ask for it. */
const clearArea = (): HTMLElement | null => document.getElementById('clear-area');

export function fitScreen(): void {
  const ratio = window.devicePixelRatio;
  const clear = clearArea()?.getBoundingClientRect() ?? new DOMRect(0, 0, window.innerWidth, window.innerHeight);
  const [across, down] = [clear.width || SAFE.width, clear.height || SAFE.height];
  const { width, height, pixel } = fitView(across, down, ratio, looks.filled);
  const resized = width !== view.width || height !== view.height;
  const [left, top] = [(ROOM.width - width) / 2, (ROOM.height - height) / 2];
  Object.assign(view, { width, height, left, top, right: left + width, bottom: top + height, pixel });
  origin.x = Math.floor((clear.x + (across - width * pixel) / 2) * ratio) / ratio;
  origin.y = Math.floor((clear.y + (down - height * pixel) / 2) * ratio) / ratio;

  const stage = document.getElementById('stage');
  stage?.setAttribute(
    'style',
    `left:${origin.x}px;top:${origin.y}px;width:${width * pixel}px;height:${height * pixel}px;` +
      `--pixel:${pixel}px;--left:${left};--top:${top}`,
  );
  if (resized) viewChanged.tell();
}

export function watchScreen(): void {
  window.addEventListener('resize', fitScreen);
  // A tablet may change its insets later than its size.
  const area = clearArea();
  if (area) new ResizeObserver(fitScreen).observe(area);
  watchKeyboard();
  fitScreen();
}

/** Where a pointer is, in the room's pixels. */
export function roomPoint(pointer: { clientX: number; clientY: number }): { x: number; y: number } {
  return {
    x: (pointer.clientX - origin.x) / view.pixel + view.left,
    y: (pointer.clientY - origin.y) / view.pixel + view.top,
  };
}

export const fullScreen = {
  isOffered: (): boolean => Boolean(document.fullscreenEnabled),
  isOn: (): boolean => Boolean(document.fullscreenElement),
  /** A browser may refuse, for one when a pad asks; the game then stays as it is. */
  toggle: (): Promise<void> =>
    (fullScreen.isOn() ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => undefined,
    ),
};
