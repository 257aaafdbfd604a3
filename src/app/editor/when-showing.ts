import type { Router } from '../router';

const LOOK_EVERY_MS = 20;

/** Acts once a scene is showing: the state must not be swapped under one that is being loaded. */
export async function whenShowing(router: Router, act: () => void): Promise<void> {
  while (router.showing === undefined) await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  act();
}
