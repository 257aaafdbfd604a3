import Phaser from 'phaser';
import { Games } from '../game/games';
import { RecordedGame } from '../game/recorded-game';
import { type Saved, Saves } from '../game/saves';
import type { Address } from '../platform/address';
import { input } from '../platform/input/input';
import { language, loadLanguage, t } from '../platform/language';
import { mixer } from '../platform/mixer';
import { isServedWithPack } from '../platform/page';
import { view, watchScreen } from '../platform/screen';
import { ClassId } from '../rules/monstrinhomon';
import { BrowserDatabase } from '../save/database';
import { Journal } from '../save/journal';
import { GAME_SCOPE } from '../save/scopes';
import { Settings } from '../save/settings';
import { COLOURS } from '../ui/colours';
import { drawInOneBatch } from '../ui/drawing/one-batch';
import { showNotice, withRetry } from '../ui/html/message';
import { attachEditor } from './editor/editor';
import { applyLanguage, applySettings, changeLanguage } from './apply-settings';
import { Curtain } from './curtain';
import { exposeState } from './debug';
import { Levels } from './levels';
import { Router } from './router';
import { crashed, showDeadEnd, watchOver } from './rescue';
import { mindStore, readSaves, tellStoreTrouble } from '../views/storage/store-trouble';
import { followUpdates } from './updates';

function hasWebgl(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** A run opened at a level reads the player's settings, and stores nothing. */
async function openGames({ level, classId, seed, lang }: Address, saves: Saves, levels: Levels): Promise<Games> {
  const saved: Saved = await (level ? saves.read().catch(() => ({})) : readSaves(saves));
  const { settings = Settings.parse({}) } = saved;
  applySettings(settings);
  await withRetry(() => applyLanguage(settings, lang));
  saves.tellUnread();
  const folder = isServedWithPack()
    ? await withRetry(() => import('./editor/served').then(({ openServed }) => openServed(levels)))
    : undefined;
  const nextSeed = (): number => seed ?? Math.floor(Math.random() * 0x7fffffff);
  if (level) {
    const content = folder && levels.contentFrom(folder);
    const game = new RecordedGame({ seed: nextSeed, content, saved: { settings }, opensOnTheRoad: true });
    game.dispatch({ type: 'newGame', classId: ClassId.catch('guerreiro').parse(classId), morning: level });
    return new Games(game, nextSeed);
  }
  return new Games(new RecordedGame({ seed: nextSeed, saved, saves }), nextSeed, saves);
}

function startPhaser(curtain: Curtain): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    const phaser = new Phaser.Game({
      type: Phaser.WEBGL,
      parent: 'stage',
      width: view.width,
      height: view.height,
      backgroundColor: COLOURS.ink,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      scene: curtain,
    });
    phaser.events.once(Phaser.Core.Events.POST_RENDER, () => resolve(phaser));
  });
}

/** Wires the game together and shows its first scene. */
export async function start(address: Address): Promise<void> {
  applySettings(Settings.parse({}));
  await withRetry(() => loadLanguage(language()));
  if (!hasWebgl()) return showDeadEnd(t('shell.noWebgl'));

  watchScreen();
  input.gestured.add(() => mixer.wake());
  document.addEventListener('visibilitychange', () => mixer.mute(document.hidden));
  mixer.failed.add((retry) => showNotice(t('shell.soundFailed'), [{ label: t('shell.retry'), onPress: retry }]));

  const saves = address.level
    ? new Saves(() => undefined, new BrowserDatabase())
    : new Saves(tellStoreTrouble, new BrowserDatabase(), new Journal(GAME_SCOPE.name));
  const levels = new Levels();
  const games = await openGames(address, saves, levels);
  const game = games.own;
  watchOver(games, saves);
  if (!address.level) mindStore(games, saves);
  if ((address.team ?? address.night) !== undefined) game.dispatch({ type: 'goTo', place: 'tavern' });
  else if (address.table && !address.level) game.dispatch({ type: 'goTo', place: 'table' });
  game.subscribe((action) => {
    if (action.type !== 'configure') return;
    if (action.settings.language) address.lang = undefined;
    applySettings(game.state.settings);
    changeLanguage(game.state.settings, address.lang);
  });

  const curtain = new Curtain();
  const phaser = await startPhaser(curtain);
  drawInOneBatch(phaser);
  phaser.canvas.setAttribute('aria-hidden', 'true');
  crashed.add(() => {
    phaser.pause();
    mixer.mute(true);
  });
  const router = new Router(games, levels, phaser, curtain);
  phaser.events.on(Phaser.Core.Events.PRE_STEP, (timeMs: number, deltaMs: number) => {
    input.pollPads(timeMs);
    mixer.update(deltaMs);
  });
  if (address.debug) exposeState(router, phaser);
  attachEditor(router, address);
  if (!address.level) followUpdates(router);
  await router.start();
  const { pack: link } = address;
  if (link) (await withRetry(() => import('../views/packs/link'))).offerLink(link, router);
  else if (levels.served && router.showing === 'title') void router.open('roads');
}
