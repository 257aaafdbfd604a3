import Phaser from 'phaser';
import type { Address } from '../../platform/address';
import { mapFiles } from '../../platform/map-files';
import type { Router } from '../router';
import type { PlayableLevel } from '../../tiled/playable-level';
import { findLevel, type LevelSource } from '../../views/scene/level-source';
import { readLevel, type Reading } from '../levels';
import { showProblems } from './problems';
import { servedChanged } from './served';

/** Under the dev server or `--pack`: reads the level again after each save. */
export async function reloadOnSave(router: Router, address: Address): Promise<void> {
  const { levels } = router;
  const holdNextRoad = holdWhileAway(router, await router.scenes.get('road'));
  let saves = 0;

  async function reload(): Promise<void> {
    const save = ++saves;
    const { newest: before, source } = levels;
    const name = before?.level.name ?? address.level;
    if (name === undefined || !source.isEdited || (before && before.readFile !== source.readFile)) return;
    const { playable, problems } = await readAgain(name, source);
    if (save !== saves || before !== levels.newest) return;

    // A level that never opened has no knight to keep.
    if (!before) return playable && location.reload();
    const { game } = router;
    const isPlayed = game.state.place === 'campaign' && game.campaign.morning === name;
    if (isPlayed) showProblems(problems);
    if (!playable || isSame(playable, before)) return;
    levels.offer(playable, source);
    const phase = isPlayed ? game.campaign.phase.name : undefined;
    if (!phase || !['order', 'road', 'lost', 'finished'].includes(phase)) return;
    holdNextRoad();
    router.reopen();
  }

  for (const changed of [mapFiles.changed, servedChanged]) changed.add(() => void reload());
}

/** A file may be gone by the time that it is asked for. */
async function readAgain(name: string, source: LevelSource): Promise<Reading> {
  const file = findLevel(source, name) ?? { path: `${name}.tmj`, readFile: source.readFile };
  try {
    return await readLevel(name, file);
  } catch (failure) {
    return { problems: [{ file: file.path, severity: 'error', message: String(failure) }] };
  }
}

/** A source gives the very same bytes until a file changes. */
function isSame({ sources }: PlayableLevel, before: PlayableLevel): boolean {
  return [...sources].every(([path, bytes]) => before.sources.get(path) === bytes);
}

/** A designer who saves is in Tiled, so the new road holds still, with no menu over it, until the window has the focus. */
function holdWhileAway(router: Router, road: Phaser.Scene): () => void {
  let isAway = false;
  road.events.on(Phaser.Scenes.Events.CREATE, () => isAway && road.sys.pause());
  window.addEventListener('focus', () => {
    if (isAway && router.showing === 'road') road.sys.resume();
    isAway = false;
  });
  return () => (isAway = !document.hasFocus());
}
