import Phaser from 'phaser';
import { Game } from './game/game';
import { Saves } from './game/saves';
import { readAddress, type Address } from './platform/address';
import { input } from './platform/input/input';
import { t } from './platform/language';
import { mixer } from './platform/mixer';
import { view, watchScreen } from './platform/screen';
import { ClassId } from './rules/monstrinhomon';
import { Settings } from './save/settings';
import { attachEditor } from './scenes/editor/editor';
import { applySettings } from './scenes/shell/apply-settings';
import { Curtain } from './scenes/shell/curtain';
import { exposeState } from './scenes/shell/debug';
import { Director } from './scenes/shell/director';
import { tellStoreTrouble } from './scenes/shell/store-trouble';
import { STAGES } from './scenes/stages';
import { COLOURS } from './ui/colours';
import { showMessage, showNotice } from './ui/html/message';

function offerReload(text: string): void {
  if (!document.querySelector('dialog:modal'))
    showMessage(text, [{ label: t('shell.retry'), onPress: () => location.reload() }]);
}

function hasWebgl(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** A run opened at a level reads the player's settings, and stores nothing. */
async function openGame({ level, classId, seed, lang }: Address): Promise<Game> {
  const saves = new Saves(level ? () => undefined : tellStoreTrouble);
  const settings = await saves.readSettings();
  applySettings(settings, lang);
  const nextSeed = (): number => seed ?? Math.floor(Math.random() * 0x7fffffff);
  if (level) {
    const game = new Game({ seed: nextSeed, saved: { settings }, opensOnTheRoad: true });
    game.dispatch({ type: 'newGame', classId: ClassId.catch('guerreiro').parse(classId), morning: level });
    return game;
  }
  return new Game({ seed: nextSeed, saved: { ...(await saves.readProgress(settings)), settings }, saves });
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

async function main(): Promise<void> {
  const address = readAddress(location.search);
  applySettings(Settings.parse({}), address.lang);
  window.addEventListener('error', ({ message }) => offerReload(t('shell.crashed', { cause: message })));
  window.addEventListener('unhandledrejection', ({ reason }) =>
    offerReload(t('shell.crashed', { cause: String(reason) })),
  );
  if (!hasWebgl()) return offerReload(t('shell.noWebgl'));

  watchScreen();
  input.listen();
  input.gestured.add(() => mixer.wake());
  document.addEventListener('visibilitychange', () => mixer.mute(document.hidden));
  mixer.failed.add((retry) => showNotice(t('shell.soundFailed'), [{ label: t('shell.retry'), onPress: retry }]));

  const game = await openGame(address);
  if (address.team !== undefined) game.dispatch({ type: 'goTo', place: 'tavern' });
  game.subscribe((action) => {
    if (action.type !== 'configure') return;
    if (action.settings.language) address.lang = undefined;
    applySettings(game.state.settings, address.lang);
  });

  const curtain = new Curtain();
  const phaser = await startPhaser(curtain);
  phaser.canvas.setAttribute('aria-hidden', 'true');
  const director = new Director(game, phaser, curtain);
  for (const [name, Scene] of Object.entries(STAGES)) phaser.scene.add(name, new Scene(name, director));
  phaser.events.on(Phaser.Core.Events.PRE_STEP, (timeMs: number, deltaMs: number) => {
    input.pollPads(timeMs);
    mixer.update(deltaMs);
  });
  if (address.debug) exposeState(director, phaser);
  attachEditor(director, phaser, address);
  await director.start();
}

void main();
