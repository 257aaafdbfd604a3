import { signOn } from '../platform/input/key-signs';
import { t } from '../platform/language';
import { BASIC_LETTERS } from '../../assets/letters';

/** A keyboard for another alphabet has Latin letters printed on it too, and those need no download. */
const ONE_BASIC_LETTER = new RegExp(`^(?! )[${BASIC_LETTERS}]$`, 'u');
const ARROWS: Partial<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
/** For a key whose own sign is unknown or beyond the font: what a US keyboard has there. */
const USUAL_SIGNS: Partial<Record<string, string>> = {
  ...{ Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\' },
  ...{ Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/' },
  ...{ IntlBackslash: '\\', IntlRo: '/', IntlYen: '¥' },
  ...{ Add: '+', Subtract: '-', Multiply: '*', Divide: '/', Decimal: '.' },
};

function drawnSignOn(code: string): string | undefined {
  const sign = signOn(code);
  return [sign?.toUpperCase(), sign].find((form) => form && ONE_BASIC_LETTER.test(form));
}

/** What is printed on the key at a `KeyboardEvent.code`, in the canvas's letters. */
export function nameOfKey(code: string): string {
  if (code === 'Space') return t('shell.space');
  const [, modifier, side] = /^(Shift|Control|Alt)(Left|Right)$/.exec(code) ?? [];
  if (modifier)
    return t(side === 'Left' ? 'shell.leftKey' : 'shell.rightKey', { key: modifier.replace('Control', 'Ctrl') });
  const bare = code.replace(/^(Key|Digit|Numpad)/, '');
  const name = ARROWS[code] ?? drawnSignOn(code) ?? USUAL_SIGNS[bare] ?? bare;
  return code.startsWith('Numpad') ? `N ${name}` : name;
}
