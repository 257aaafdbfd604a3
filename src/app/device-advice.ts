import type { Game } from '../game/game';
import { input } from '../platform/input/input';
import { languageChanged, t } from '../platform/language';
import { mixer } from '../platform/mixer';
import { showMessage, showNotice, withdraw } from '../ui/html/message';

/** Time for a sound device to start. */
const SOUND_PATIENCE_MS = 2000;
/** A browser that means to give a WebGL context back does so sooner. */
const PICTURE_PATIENCE_MS = 3000;

/** The style sheet shows it while a tablet is upright. */
function wordTurnHint(): void {
  document.querySelector('#turn-hint p')?.replaceChildren(t('shell.turnDevice'));
}

/** Not every browser lets a pad's press start the sound. Said once in a visit. */
function adviseOnSilence(): void {
  let isSaid = false;
  const advise = (): void => {
    const { music, effects } = mixer.volumes;
    if (isSaid || input.device !== 'pad' || mixer.isAwake || music + effects === 0 || document.hidden) return;
    isSaid = true;
    showNotice(t('shell.soundNeedsKey'));
  };
  input.gestured.add(() => mixer.isAwake || setTimeout(advise, SOUND_PATIENCE_MS));
}

function adviseOnLostPicture(game: Game, canvas: HTMLCanvasElement): void {
  const onPress = (): void => void game.saved().then(() => location.reload());
  const advise = (): HTMLDialogElement =>
    showMessage(t('shell.pictureLost'), [{ label: t('shell.reload'), stays: true, onPress }]);
  canvas.addEventListener('webglcontextlost', () => {
    // A browser paints a dead canvas white.
    canvas.style.visibility = 'hidden';
    let message: HTMLDialogElement | undefined;
    const timer = setTimeout(() => (message = advise()), PICTURE_PATIENCE_MS);
    const onRestored = (): void => {
      canvas.style.visibility = '';
      clearTimeout(timer);
      if (message) withdraw(message);
    };
    canvas.addEventListener('webglcontextrestored', onRestored, { once: true });
  });
}

/** Tells the player what only a hand can mend. */
export function adviseOnDevice(game: Game, canvas: HTMLCanvasElement): void {
  wordTurnHint();
  languageChanged.add(wordTurnHint);
  adviseOnSilence();
  adviseOnLostPicture(game, canvas);
}
