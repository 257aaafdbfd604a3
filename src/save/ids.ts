/** Sixty-four random bits as letters and digits. A page on plain HTTP has no `randomUUID`. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((bits) => bits.toString(36).padStart(7, '0')).join('');
}
