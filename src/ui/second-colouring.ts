/** Outlines and gleams are kept, so that the figure stays the same drawing. */
const KEPT_LIGHT = { below: 36, above: 244 };
const TURN = (150 * Math.PI) / 180;
/** A grey would turn into the same grey, so it is given this much colour. */
const LEAST_COLOUR = 26;

/** The picture with every hue turned and every lightness as it was. */
export function recoloured(image: HTMLImageElement): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas to recolour on');
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;
  for (let place = 0; place < data.length; place += 4) {
    const [red, green, blue] = [data[place] ?? 0, data[place + 1] ?? 0, data[place + 2] ?? 0];
    const light = 0.299 * red + 0.587 * green + 0.114 * blue;
    if (light < KEPT_LIGHT.below || light > KEPT_LIGHT.above) continue;
    const [u, v] = [0.564 * (blue - light), 0.713 * (red - light)];
    const strength = Math.max(Math.hypot(u, v), LEAST_COLOUR * Math.sin((light / 255) * Math.PI));
    const hue = Math.atan2(v, u) + TURN;
    const [newU, newV] = [strength * Math.cos(hue), strength * Math.sin(hue)];
    data[place] = light + 1.403 * newV;
    data[place + 1] = light - 0.344 * newU - 0.714 * newV;
    data[place + 2] = light + 1.773 * newU;
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}
