import { type Command, KEYS } from '../../platform/input/bindings';
import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { Layer } from '../layer';
import { type Direction, neighbour } from '../navigation';
import { button, div, element, kept, paragraph, type Part } from './parts';
import './sheet.css';

export interface Contents {
  title: string;
  /** Beside the title. */
  tools?: Part[];
  /** This part scrolls. */
  body: Part[];
  foot?: Part[];
}

interface SheetOptions {
  id: string;
  size?: 'small' | 'usual' | 'wide' | 'full';
  /** Where the focus starts, if not on the first control of the body. */
  focus?: string;
  onClosed?: () => void;
}

const STOPS = 'button, input, textarea';
const open: Sheet[] = [];

/** Parts that are there already stay, so that a field keeps its caret and a status is read out. */
function refill(parent: HTMLElement, parts: readonly Part[]): void {
  const nodes = kept(parts);
  const isSame = nodes.length === parent.childNodes.length && nodes.every((node, at) => node === parent.childNodes[at]);
  if (!isSame) parent.replaceChildren(...nodes);
}

/** A real dialog in the game's frames. It is drawn again after each of its buttons, and keeps its focus and scroll. */
export class Sheet {
  private readonly dialog = element('dialog', 'paper sheet');
  private readonly head = element('header', '');
  private readonly body = div('body');
  private readonly foot = element('footer', '');
  private readonly stopListening = input.onCommand((command) => this.obey(command));
  /** Has the focus again when a sheet that it opened closes. */
  private pressedId: string | undefined;

  constructor(
    private readonly options: SheetOptions,
    private readonly draw: (sheet: Sheet) => Contents,
  ) {
    const { dialog } = this;
    dialog.classList.add(options.size ?? 'usual');
    dialog.classList.toggle('by-pad', input.device === 'pad');
    dialog.dataset.sheet = options.id;
    dialog.append(this.head, this.body, this.foot);
    dialog.addEventListener('click', (event) => {
      const pressed = event.composedPath().find((node) => node instanceof HTMLButtonElement);
      if (!pressed) return;
      this.pressedId = pressed.dataset.id;
      this.redraw();
    });
    dialog.addEventListener('keydown', (event) => this.onKeyDown(event));
    dialog.addEventListener('close', () => this.close());
    open.push(this);
    document.body.appendChild(dialog).showModal();
    this.redraw(options.focus);
  }

  static closeAll(): void {
    for (const sheet of open.splice(0).reverse()) sheet.remove();
  }

  /** Closes the sheets under the one with this id, which may show what is no longer there. */
  static closeUnder(id: string): void {
    const place = open.findIndex(({ options }) => options.id === id);
    for (const sheet of open.splice(0, Math.max(0, place))) sheet.remove();
  }

  static redrawTop(): void {
    open.at(-1)?.redraw();
  }

  get isOpen(): boolean {
    return open.includes(this);
  }

  redraw(focusedId = this.focused?.dataset.id ?? this.pressedId): void {
    if (!this.isOpen) return;
    const { scrollTop } = this.body;
    const { title, tools = [], body, foot = [] } = this.draw(this);
    const close = { id: 'close', icon: 'ui:cross', spoken: t('shell.close'), sound: 'back' } as const;
    this.dialog.setAttribute('aria-label', title);
    this.head.replaceChildren(
      element('h2', '', title),
      ...kept(tools),
      button({ ...close, onPress: () => this.close() }),
    );
    refill(this.body, body);
    refill(this.foot, foot);
    this.body.scrollTop = scrollTop;
    // Never a field unasked, which would bring up a tablet's keyboard.
    const wanted = this.stops.find(({ dataset }) => dataset.id === focusedId);
    const first = [this.body, this.foot, this.head].map((part) => part.querySelector('button')).find(Boolean);
    (wanted ?? first)?.focus({ preventScroll: true });
  }

  /** Takes no presses until the work is done. */
  async waitFor<Result>(work: Promise<Result>): Promise<Result> {
    this.dialog.inert = true;
    try {
      return await work;
    } finally {
      this.dialog.inert = false;
    }
  }

  scrollToTop(): void {
    this.body.scrollTop = 0;
  }

  /** Closes the sheets that it has opened. */
  closeAbove(): void {
    for (const sheet of open.splice(open.indexOf(this) + 1).reverse()) sheet.remove();
  }

  close(): void {
    if (!this.isOpen) return;
    open.splice(open.indexOf(this), 1);
    this.remove();
    open.at(-1)?.redraw();
  }

  private get stops(): HTMLElement[] {
    return [...this.dialog.querySelectorAll<HTMLElement>(STOPS)];
  }

  private get focused(): HTMLElement | undefined {
    return this.stops.find((stop) => stop === document.activeElement);
  }

  private remove(): void {
    this.stopListening();
    this.dialog.close();
    this.dialog.remove();
    Layer.refresh();
    this.options.onClosed?.();
  }

  private obey(command: Command): boolean {
    this.dialog.classList.toggle('by-pad', input.device === 'pad');
    if (this.dialog.inert) return true;
    if (command === 'confirm') this.focused?.click();
    else if (command === 'back' || command === 'pause') {
      mixer.play('back');
      this.close();
    } else this.move(command);
    return true;
  }

  /** Tab, Enter and Space are the browser's. Fields keep the arrows that move their caret. */
  private onKeyDown(event: KeyboardEvent): void {
    const { code, target, repeat } = event;
    if (repeat && target instanceof HTMLButtonElement && (code === 'Enter' || code === 'Space')) event.preventDefault();
    if (event.key === 'Enter' && target instanceof HTMLInputElement && target.type === 'text') {
      event.preventDefault();
      return this.leaveField(target);
    }
    const [command] = /^(Arrow|Escape)/.test(code) ? (KEYS.bindingOf(code)?.commands ?? []) : [];
    const caretKeys =
      target instanceof HTMLInputElement && ['date', 'time'].includes(target.type) ? /^Arrow/ : /^Arrow(Left|Right)/;
    const isTyping = target instanceof HTMLInputElement && caretKeys.test(code);
    if (!command || isTyping || (target instanceof HTMLTextAreaElement && command !== 'back')) return;
    event.preventDefault();
    this.obey(command);
  }

  /** Enter goes on to the next field, and from the last to the button that leads on. */
  private leaveField(field: HTMLInputElement): void {
    const onward = this.stops.filter((stop) => stop.matches('input, footer .go'));
    onward[onward.indexOf(field) + 1]?.focus();
  }

  private move(direction: Direction): void {
    const { body, foot, focused, stops } = this;
    if (!focused) return stops[0]?.focus();
    // As if the body were unrolled, so that what is scrolled away lies between the head and the foot.
    const boxOf = (stop: HTMLElement): DOMRect => {
      const area = stop.getBoundingClientRect();
      if (body.contains(stop)) area.y += body.scrollTop;
      if (foot.contains(stop)) area.y += body.scrollHeight - body.clientHeight;
      return area;
    };
    const others = stops.filter((stop) => stop !== focused);
    const next = others[neighbour(boxOf(focused), others.map(boxOf), direction) ?? -1];
    if (next) mixer.play('move');
    next?.focus();
  }
}

/** Asks before what cannot be undone. The focus starts on No. */
export function askFirst(
  title: string,
  lines: Part[],
  yes: string,
  onYes: () => void,
  size: SheetOptions['size'] = 'small',
): void {
  new Sheet({ id: 'confirm', size, focus: 'no' }, (sheet) => ({
    title,
    body: lines.map((line) => (line && typeof line === 'string' ? paragraph(line) : line)),
    foot: [
      button({ id: 'no', label: t('shell.no'), onPress: () => sheet.close() }),
      button({
        id: 'yes',
        label: yes,
        skin: 'danger',
        onPress: () => {
          onYes();
          sheet.close();
        },
      }),
    ],
  }));
}

export function tell(title: string, words: string): void {
  new Sheet({ id: 'news', size: 'small' }, (sheet) => ({
    title,
    body: [paragraph(words)],
    foot: [button({ id: 'ok', label: t('shell.ok'), skin: 'go', onPress: () => sheet.close() })],
  }));
}
