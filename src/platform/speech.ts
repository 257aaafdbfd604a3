// Words said aloud. Only a voice that lives on the device is used, so that no name is sent anywhere.
import { locale } from './language';

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService'>;

/** One of the language, and of its very region if there is one. */
export function pickVoice<One extends Voice>(voices: readonly One[], wanted: string): One | undefined {
  const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  const [language, region] = partsOf(wanted);
  const local = voices.filter(({ localService, lang }) => localService && partsOf(lang)[0] === language);
  return local.find(({ lang }) => partsOf(lang)[1] === region) ?? local[0];
}

/** A browser starts to look for its voices when it is first asked, and some have no speech at all. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  return 'speechSynthesis' in window ? pickVoice(speechSynthesis.getVoices(), locale()) : undefined;
}

/** Cuts short what was being said, unless it `follows`. Without a voice it says nothing, and gives false. */
export function speak(words: string, { volume = 1, follows = false } = {}): boolean {
  const voice = localVoice();
  if (!voice) return false;
  if (!follows) speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, volume, rate: 0.95 }),
  );
  return true;
}

export function hush(): void {
  if (localVoice()) speechSynthesis.cancel();
}
