import { z } from 'zod';
import type { Point } from '../space';

/** What fells people from afar: first what the knight has sent, then what he had no part in. */
export const Missile = z.enum(['bread', 'spell', 'barrel', 'strayBread', 'straySpell', 'strayBarrel', 'goose']);
export type Missile = z.infer<typeof Missile>;

export type Thief = 'magpie' | 'tax' | 'pickpocket' | 'ghost' | 'piggyBank' | 'barrel';

export type FolkEvent =
  | { type: 'shoved'; id: number }
  | { type: 'gooseBounced'; id: number }
  | { type: 'coinsStashed'; id: number; coins: number }
  | { type: 'nestEmptied'; id: number }
  | { type: 'gotAway'; id: number; coins: number }
  | { type: 'spellBatted'; at: Point }
  | { type: 'broomMounted'; id: number }
  | { type: 'broomLeft'; id: number }
  | { type: 'debtPaid'; id: number; coins: number }
  /** A blow has glanced off a piggy bank or a barrel. */
  | { type: 'rang'; id: number }
  | { type: 'barrelSent'; id: number }
  | { type: 'barrelBurst'; id: number };
