// The setting is in the store, which opens late. A copy lets the page start the right download at once.
import { findLanguage } from './language';
import { SOURCE_LANGUAGE } from '../content/language-files';

const COPY = 'beggars-and-bakers/language';

function copied(): string | null {
  try {
    return localStorage.getItem(COPY);
  } catch {
    return null;
  }
}

export function rememberLanguage(setting: string | null): void {
  try {
    if (setting) localStorage.setItem(COPY, setting);
    else localStorage.removeItem(COPY);
  } catch {
    // Without the copy, the page fetches the browser's language first.
  }
}

/** The address's language, or the player's, or the browser's. One that the game lacks is passed over. */
export function chosenLanguage(asked: string | undefined, setting: string | null = copied()): string {
  return findLanguage([asked, setting, ...navigator.languages]) ?? SOURCE_LANGUAGE;
}
