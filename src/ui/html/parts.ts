// What sheets are made of. Words reach the page only as text nodes.
import { allowRepeats } from '../../platform/input/echo';
import { mixer, type Sound } from '../../platform/mixer';
import type { Art } from '../art';
import { picture } from './pictures';
import { toast } from './toast';

export type Part = Node | string | false | null | undefined;

export function kept(parts: readonly Part[]): (Node | string)[] {
  return parts.filter((part): part is Node | string => Boolean(part));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...parts: Part[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...kept(parts));
  return made;
}

export const div = (className: string, ...parts: Part[]): HTMLElement => element('div', className, ...parts);
export const span = (className: string, ...parts: Part[]): HTMLElement => element('span', className, ...parts);
export const row = (...parts: Part[]): HTMLElement => div('row', ...parts);
export const heading = (words: string): HTMLElement => element('h3', '', words);
export const paragraph = (words: string): HTMLElement => element('p', '', words);
export const aside = (words: string): HTMLElement => element('p', 'aside', words);

export function warning(...parts: Part[]): HTMLElement {
  return div('warning', picture('icons:warning'), span('', ...parts));
}

export interface ButtonOptions {
  /** Names it for tests, and for finding the focus again when the sheet is redrawn. */
  id: string;
  label?: string;
  icon?: Art;
  /** For a screen reader, where the label does not say it all. */
  spoken?: string;
  /** A `card` is pale, and a `tile` is a card with its picture above its words. */
  skin?: 'plain' | 'go' | 'danger' | 'card' | 'tile';
  /** Makes it a switch, with a tick while it is on. */
  on?: boolean;
  /** Why it cannot be pressed, which it says when it is. */
  refusal?: string | null | false;
  /** Quick taps all count, as on a keypad. */
  repeats?: boolean;
  sound?: Sound | null;
  onPress: () => void;
}

export function button(options: ButtonOptions, ...parts: Part[]): HTMLButtonElement {
  const { id, label, icon, spoken, skin = 'plain', on, refusal, repeats, onPress } = options;
  const { sound = on === undefined && !repeats ? 'confirm' : 'tick' } = options;
  const made = element('button', skin, icon && picture(icon), label && span('', label), ...parts);
  made.dataset.id = id;
  if (spoken) made.setAttribute('aria-label', (made.title = spoken));
  if (on !== undefined) made.setAttribute('aria-pressed', String(on));
  if (on) made.append(span('tick', picture('ui:tick')));
  if (repeats) allowRepeats(made);
  if (refusal) made.setAttribute('aria-disabled', 'true');
  made.addEventListener('click', () => {
    if (refusal) {
      mixer.play('refuse');
      return toast(refusal);
    }
    if (sound) mixer.play(sound);
    onPress();
  });
  return made;
}

interface FieldOptions {
  id: string;
  spoken: string;
  value: string;
  placeholder?: string;
  /** The most characters that it takes. */
  longest?: number;
  onInput?: (value: string) => void;
}

export function field({ id, spoken, value, placeholder = '', longest, onInput }: FieldOptions): HTMLInputElement {
  const made = Object.assign(element('input', ''), { value, placeholder });
  if (longest) made.maxLength = longest;
  // Neither the browser's memory of forms nor its spell checker is given a name.
  Object.assign(made, { autocomplete: 'off', spellcheck: false });
  made.dataset.id = id;
  made.setAttribute('aria-label', spoken);
  made.addEventListener('input', () => onInput?.(made.value));
  return made;
}

interface FilePickerOptions extends Pick<ButtonOptions, 'id' | 'label' | 'icon' | 'skin'> {
  /** Any number of any kind: an iPad greys out a kind that it does not know, such as Tiled's. Else one JSON file. */
  takesAny?: boolean;
  onFile: (...files: [File, ...File[]]) => void;
}

/** A button that opens a file. */
export function filePicker({ id, label, icon, skin = 'plain', takesAny, onFile }: FilePickerOptions): HTMLElement {
  const kinds = { multiple: takesAny === true, accept: takesAny ? '' : '.json,application/json' };
  const picker = Object.assign(element('input', ''), { type: 'file', ...kinds });
  picker.dataset.id = id;
  picker.addEventListener('change', () => {
    const [file, ...others] = picker.files ?? [];
    if (file) onFile(file, ...others);
    // So that the same file, once mended, can be picked again.
    picker.value = '';
  });
  return element('label', `file ${skin}`, icon && picture(icon), label, picker);
}

export function labelled(words: string, control: HTMLElement): HTMLElement {
  return element('label', 'labelled', span('', words), control);
}
