import type { Address } from '../../platform/address';
import { t } from '../../platform/language';
import { isServedWithPack } from '../../platform/page';
import { feetOf, SUB } from '../../rules/road/space';
import { TILE } from '../../rules/road/level';
import { showNotice, withRetry } from '../../ui/html/message';
import type { Router } from '../router';
import { watchDrags } from './drag';
import './editor.css';
import type { Overlay } from './overlay';
import { showProblems } from './problems';

/** Playing from a person begins this far to the left, or it would begin with a theft or a battle. */
const ELBOW_ROOM = 4 * TILE * SUB;

/** Hooks up a designer's tools. All but the smallest are downloaded only when they are used. */
export function attachEditor(router: Router, address: Address): void {
  const { games, levels } = router;
  watchDrags((drop) => void withRetry(() => import('./drop')).then(({ playDrop }) => playDrop(drop, router)));
  if (import.meta.hot || isServedWithPack())
    void withRetry(() => import('./reload')).then(({ reloadOnSave }) => reloadOnSave(router, address));
  if (address.debug) offerOverlay(router, address.level !== undefined && address.overlay);
  if (address.level && address.from !== undefined) beginAt(address.from, router);

  levels.changed.add(() => showProblems(router.game.isTrial || levels.source.isEdited ? levels.current.problems : []));
  games.subscribe(() => router.game.state.place !== 'campaign' && showProblems([]));
}

function offerOverlay(router: Router, atOnce: boolean): void {
  let overlay: Promise<Overlay> | undefined;
  const toggle = async (): Promise<void> => {
    overlay ??= withRetry(() => Promise.all([import('./overlay'), router.scenes.get('road')])).then(
      ([code, road]) => new code.Overlay(router, road),
    );
    (await overlay).toggle();
  };
  window.addEventListener('keydown', (event) => event.code === 'F2' && !event.repeat && void toggle());
  if (atOnce) void toggle();
}

function beginAt(id: number, { game, levels }: Router): void {
  const stop = game.subscribe((action) => {
    if (action.type !== 'setOut') return;
    stop();
    const { level, locate } = levels.current;
    const box = locate(id);
    if (!box) return showNotice(t('editor.noSuchObject', { id }));
    const actor = game.campaign.road?.actors[level.placed.findIndex((placed) => placed.id === id)];
    const { x, y } = feetOf({ ...box, id, kind: '', flipped: false, properties: {} });
    game.dispatch({ type: 'playFrom', at: { x: actor && 'facing' in actor ? x - ELBOW_ROOM : x, y } });
  });
}
