import { language } from './language';

/** Minutes and seconds of the road's clock: `2:05`. */
export function timeWords(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function dateWords(dateMs: number): string {
  return new Date(dateMs).toLocaleDateString(language() === 'pt' ? 'pt-BR' : 'en-CA');
}
