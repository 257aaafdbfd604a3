import { badges } from '../bews/badges';
import { cards } from '../bews/cards';
import { effects } from '../bews/effects';
import { base, frames } from '../bews/mounts';
import { nightArt } from '../bews/night';
import type { Pack } from '../lib/pack';

export default (): Pack => ({
  sprites: { ...cards(), ...frames(), base: base(), ...badges(), ...effects(), ...nightArt() },
});
