import { offline } from '../../platform/offline';
import type { Director } from './director';

/** On the way to the road every byte of the connection is wanted for play. */
const ON_THE_WAY = ['classes', 'order'];
/** A player who has stayed on the title this long is in no hurry to start. */
const TITLE_REST_MS = 8000;
/** Lets a scene's sounds arrive first. */
const SCENE_REST_MS = 2000;

/** Fetches the game for offline play when nobody is waiting for a download, and updates it only at the title. */
export function keepOffline(director: Director): void {
  const isGoodMoment = (): boolean =>
    director.showing === 'title' && !document.querySelector('dialog:modal') && director.game.isSaved;
  const update = (): void => void director.game.saved().then(() => offline.updateIf(isGoodMoment));
  let timer: ReturnType<typeof setTimeout> | undefined;

  offline.join();
  offline.changed.add(update);
  director.moved.add(() => {
    clearTimeout(timer);
    const { showing } = director;
    if (offline.state === 'ready') {
      if (showing !== 'title') return;
      update();
      void offline.fetch();
    } else if (showing && !ON_THE_WAY.includes(showing))
      timer = setTimeout(() => void offline.fetch(), showing === 'title' ? TITLE_REST_MS : SCENE_REST_MS);
  });
}
