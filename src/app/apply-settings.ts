import { KEYS, PAD } from '../platform/input/bindings';
import { rememberSigns } from '../platform/input/key-signs';
import { language, preferredLanguage, setLanguage, type Language } from '../platform/language';
import { mixer } from '../platform/mixer';
import { fitScreen, looks } from '../platform/screen';
import { VOLUME_STEPS, type Settings } from '../save/settings';

/** Leaves room for a loud effect on a peak of the music. */
const MUSIC_HEADROOM = 0.8;

/** The ear hears ratios, so the steps are finer at the quiet end. */
function loudness(steps: number): number {
  return (steps / VOLUME_STEPS) ** 1.6;
}

/** `asked` is the address's language, which wins until the player picks one. */
export function applySettings(settings: Settings, asked?: Language): void {
  mixer.volumes.music = loudness(settings.music) * MUSIC_HEADROOM;
  mixer.volumes.effects = loudness(settings.effects);
  setLanguage(asked ?? settings.language ?? preferredLanguage(navigator.languages));
  document.documentElement.lang = language() === 'pt' ? 'pt-BR' : 'en';
  looks.reducedMotion = settings.reducedMotion ?? window.matchMedia('(prefers-reduced-motion)').matches;
  looks.fewerEffects = settings.fewerEffects;
  KEYS.chosen = settings.keys;
  rememberSigns(settings.keySigns);
  PAD.chosen = settings.pad;
  looks.filled = settings.scaling === 'filled';
  fitScreen();
}
