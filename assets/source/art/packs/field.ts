import type { Pack } from '../lib/pack';
import { meadow, meadowPad } from '../rooms/meadow';

export default function field(): Pack {
  const [ground, pad] = [meadow(), meadowPad()];
  const staged = ground.crop(0, 0, ground.w, ground.h).stamp(pad, 190, 216).stamp(pad, 370, 176);
  return { sprites: { 'field/meadow': ground, 'field/meadowPad': pad }, previews: { staged } };
}
