import { offline } from '../platform/offline';
import type { Router } from './router';

/** On the way to the road every byte of the connection is wanted for play. */
const ON_THE_WAY = ['classes', 'order'];
/** A player who has stayed on the title this long is in no hurry to start. */
const TITLE_REST_MS = 8000;
/** Lets a scene's sounds arrive first. */
const SCENE_REST_MS = 2000;

/** Fetches the game for offline play when nobody is waiting for a download, and updates it only at the title. */
export function followUpdates(router: Router): void {
  const isGoodMoment = (): boolean =>
    router.showing === 'title' && !document.querySelector('dialog:modal') && router.game.isSaved;
  const update = (): void => void router.game.saved().then(() => offline.updateIf(isGoodMoment));
  let timer: ReturnType<typeof setTimeout> | undefined;

  offline.join();
  offline.changed.add(update);
  router.moved.add(() => {
    clearTimeout(timer);
    const { showing } = router;
    if (offline.state === 'ready') {
      if (showing !== 'title') return;
      update();
      void offline.fetch();
    } else if (showing && !ON_THE_WAY.includes(showing))
      timer = setTimeout(() => void offline.fetch(), showing === 'title' ? TITLE_REST_MS : SCENE_REST_MS);
  });
}
