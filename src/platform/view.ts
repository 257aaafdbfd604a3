/** Rooms and menus are laid out on the largest view. A smaller one shows the middle of it. */
export const ROOM = { width: 640, height: 360, centreX: 320, centreY: 180 } as const;
/** What every screen shows. */
export const SAFE = { x: 120, y: 60, width: 400, height: 240 } as const;

export interface Fit {
  width: number;
  height: number;
  /** CSS pixels for one of the game's. */
  pixel: number;
}

const MOST_TRIMMED = 16;

/** The largest even size within reach whose CSS size is whole, since a fraction would blur the canvas. */
function trimmed(size: number, least: number, most: number, pixel: number): number {
  const even = Math.max(least, Math.min(most, size - (size % 2)));
  for (let trial = even; trial >= Math.max(least, even - MOST_TRIMMED); trial -= 2) {
    if (Math.abs(trial * pixel - Math.round(trial * pixel)) < 0.01) return trial;
  }
  return even;
}

/** Picks a whole number of device pixels for each of the game's. `filled` then stretches it to the window. */
export function fitView(cssWidth: number, cssHeight: number, ratio: number, filled: boolean): Fit {
  const [deviceWidth, deviceHeight] = [Math.round(cssWidth * ratio), Math.round(cssHeight * ratio)];
  const zoom = Math.max(1, Math.floor(Math.min(deviceWidth / SAFE.width, deviceHeight / SAFE.height)));
  const crisp = zoom / ratio;
  const width = trimmed(Math.floor(deviceWidth / zoom), SAFE.width, ROOM.width, crisp);
  const height = trimmed(Math.floor(deviceHeight / zoom), SAFE.height, ROOM.height, crisp);
  const filling = Math.min(cssWidth / width, cssHeight / height);
  const tooSmall = deviceWidth < SAFE.width || deviceHeight < SAFE.height;
  return { width, height, pixel: filled || tooSmall ? filling : crisp };
}
