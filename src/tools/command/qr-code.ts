import { renderUnicodeCompact } from 'uqr';

// A camera needs dark on light, whatever the terminal's own colours are.
const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';

/** An address with its QR code, for a terminal. */
export function invitation(address: string): string {
  const code = renderUnicodeCompact(address, { border: 3 }).split('\n');
  return [
    `\n  On a tablet on the same network, scan this or open ${address}\n`,
    ...code.map((line) => `  ${WHITE_ON_BLACK}${line}${PLAIN}`),
  ].join('\n');
}
