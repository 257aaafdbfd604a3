import { locale } from './language';

/** Minutes and seconds of the road's clock: `2:05`. */
export function timeWords(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** All figures, so in the order of the player's own region where the browser names one for this language. */
export function dateWords(dateMs: number): string {
  const [base] = locale().split('-');
  const regional = navigator.languages.find((tag) => tag.startsWith(`${base}-`));
  return new Date(dateMs).toLocaleDateString(regional ?? locale(), { numberingSystem: 'latn' });
}
