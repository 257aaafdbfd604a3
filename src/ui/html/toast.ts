import type { Art } from '../art';
import { announce } from './announce';
import { picture } from './pictures';

const LEAST_MS = 2600;
const MS_A_LETTER = 65;

/** A line of news over everything. It takes no taps and leaves by itself. */
export function toast(words: string, ...arts: Art[]): void {
  document.querySelector('.toast')?.remove();
  const line = Object.assign(document.createElement('div'), { className: 'paper toast' });
  line.append(...arts.map((art) => picture(art)), words);
  // An open sheet hides the rest of the page, from a screen reader too.
  const sheet = [...document.querySelectorAll('dialog.sheet')].at(-1);
  if (sheet) line.setAttribute('role', 'alert');
  else announce(words);
  (sheet ?? document.body).append(line);
  setTimeout(() => line.remove(), Math.max(LEAST_MS, words.length * MS_A_LETTER));
}
