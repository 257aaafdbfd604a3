import type { Pack } from '../lib/pack';
import { controls } from '../ui/controls';
import { frames } from '../ui/frames';
import { symbols } from '../ui/symbols';

export default function ui(): Pack {
  return { sprites: { ...frames(), ...symbols(), ...controls() } };
}
