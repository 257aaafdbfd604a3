import { badges } from '../bews/badges';
import { base, cards } from '../bews/cards';
import { effects } from '../bews/effects';
import type { Pack } from '../lib/pack';

export default (): Pack => ({ sprites: { ...cards(), base: base(), ...badges(), ...effects() } });
