import { cucaldeiraDuel } from '../duels/cucaldeira';
import { fornalhaoDuel } from '../duels/fornalhao';
import { ratazaoDuel } from '../duels/ratazao';
import { signs } from '../duels/signs';
import { touracoDuel } from '../duels/touraco';
import type { Pack } from '../lib/pack';

/** What all duels share, and each boss's own by itself. */
export default function duels(): Map<string, Pack> {
  return new Map([
    ['duel', signs()],
    ['duel-touraco', touracoDuel()],
    ['duel-ratazao', ratazaoDuel()],
    ['duel-cucaldeira', cucaldeiraDuel()],
    ['duel-fornalhao', fornalhaoDuel()],
  ]);
}
