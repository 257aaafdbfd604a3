import { KEYS, PAD } from '../platform/input/bindings';
import { rememberSigns } from '../platform/input/key-signs';
import { loadLanguage, t } from '../platform/language';
import { chosenLanguage, rememberLanguage } from '../platform/language-choice';
import { mixer } from '../platform/mixer';
import { fitScreen, looks } from '../platform/screen';
import { VOLUME_STEPS, type Settings } from '../save/settings';
import { showNotice } from '../ui/html/message';

/** Leaves room for a loud effect on a peak of the music. */
const MUSIC_HEADROOM = 0.8;

/** The ear hears ratios, so the steps are finer at the quiet end. */
function loudness(steps: number): number {
  return (steps / VOLUME_STEPS) ** 1.6;
}

/** `asked` is the address's language, which wins until the player picks one. It throws if the download fails. */
export function applyLanguage({ language }: Settings, asked?: string): Promise<void> {
  rememberLanguage(language);
  return loadLanguage(chosenLanguage(asked, language));
}

/** While the game runs, it goes on in the language that it has until the new one has come. */
export function changeLanguage(settings: Settings, asked?: string): void {
  applyLanguage(settings, asked).catch(() =>
    showNotice(t('shell.languageFailed'), [
      { label: t('shell.retry'), onPress: () => changeLanguage(settings, asked) },
    ]),
  );
}

export function applySettings(settings: Settings): void {
  mixer.volumes.music = loudness(settings.music) * MUSIC_HEADROOM;
  mixer.volumes.effects = loudness(settings.effects);
  looks.reducedMotion = settings.reducedMotion ?? window.matchMedia('(prefers-reduced-motion)').matches;
  looks.fewerEffects = settings.fewerEffects;
  KEYS.chosen = settings.keys;
  rememberSigns(settings.keySigns);
  PAD.chosen = settings.pad;
  looks.filled = settings.scaling === 'filled';
  fitScreen();
}
