import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import type { TableScreen } from '../screen';
import { aside, button, div, paragraph, type Part } from '../../../ui/html/parts';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';

const DIGITS = 4;
const KEYS = [...'1234567890'];

interface Question {
  title: string;
  words: string;
  /** False has the pad emptied for another try. */
  answer: (digits: string) => boolean;
  onRight: (digits: string) => void;
  foot?: (sheet: Sheet) => Part[];
}

function askDigits({ title, words, answer, onRight, foot }: Question): void {
  let digits = '';
  const press = (key: string): void => {
    digits += key;
    if (digits.length < DIGITS) return;
    const entered = digits;
    digits = '';
    if (!answer(entered)) {
      mixer.play('refuse');
      return toast(t('table.wrongDigits'));
    }
    sheet.close();
    onRight(entered);
  };
  const erase = (): void => void (digits = digits.slice(0, -1));
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === 'Backspace') erase();
    else if (KEYS.includes(key)) press(key);
    else return;
    sheet.redraw();
  };
  const onClosed = (): void => window.removeEventListener('keydown', onKeyDown);
  const sheet: Sheet = new Sheet({ id: 'pin', size: 'small', onClosed }, (self) => ({
    title,
    body: [
      paragraph(words),
      div('slot centre pin', [...'•'.repeat(digits.length).padEnd(DIGITS, '_')].join(' ')),
      div(
        'columns six',
        ...KEYS.map((key) => button({ id: `digit-${key}`, label: key, repeats: true, onPress: () => press(key) })),
        button({ id: 'erase', icon: 'ui:arrow/left', spoken: t('table.erase'), repeats: true, onPress: erase }),
      ),
      aside(t('table.pinIsNoLock')),
    ],
    foot: foot?.(self),
  }));
  window.addEventListener('keydown', onKeyDown);
}

/** A sum that stops a young child and no adult. Its answer always has four digits. */
function forget(screen: TableScreen, then: () => void): void {
  const factor = (): number => 36 + Math.floor(Math.random() * 63);
  const [one, other] = [factor(), factor()];
  askDigits({
    title: t('table.forgotPin'),
    words: t('table.forgotHow', { sum: `${one} × ${other}` }),
    answer: (digits) => Number(digits) === one * other,
    onRight: () => {
      screen.table.setDesk({ pin: null });
      then();
      toast(t('table.pinRemoved'));
    },
  });
}

/** Asks for the PIN, if there is one. It is asked each time: nothing stays unlocked. */
export function behindPin(screen: TableScreen, then: () => void): void {
  const { pin } = screen.table.desk;
  if (pin === null) return then();
  const forgot = (sheet: Sheet) => (): void => {
    sheet.close();
    forget(screen, then);
  };
  askDigits({
    title: t('table.panel'),
    words: t('table.enterPin'),
    answer: (digits) => digits === pin,
    onRight: then,
    foot: (sheet) => [button({ id: 'forgot', label: t('table.forgotPin'), onPress: forgot(sheet) })],
  });
}

export function choosePin(screen: TableScreen, onSet: () => void): void {
  const title = t('table.setPin');
  const repeat = (pin: string): void =>
    askDigits({
      title,
      words: t('table.repeatPin'),
      answer: (digits) => digits === pin,
      onRight: () => {
        screen.table.setDesk({ pin });
        onSet();
      },
    });
  askDigits({ title, words: t('table.choosePin'), answer: () => true, onRight: repeat });
}
