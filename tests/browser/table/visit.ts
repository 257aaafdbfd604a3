import type { Tour } from '../tour';
import { Therapist } from './therapist';

export function visit(...[player, look]: Parameters<Tour>) {
  const therapist = new Therapist(player);
  /** Presses the controls, waits for `ready`, and looks. */
  const show = async (screen: string, presses: string[], ready = 'close') => {
    await therapist.press(...presses);
    await therapist.see(ready);
    await look(`table-${screen}`);
    await therapist.audit(screen);
  };
  return { therapist, show };
}
