// The panel's fields for days, times and long texts.
import { element, type Part, span } from '../../../ui/html/parts';

export function clockField(type: 'date' | 'time', id: string, value: string | null | undefined): HTMLInputElement {
  const made = Object.assign(element('input', ''), { type, value: value ?? '' });
  // A browser takes years of up to six digits.
  if (type === 'date') made.max = '9999-12-31';
  made.dataset.id = id;
  return made;
}

interface TextAreaOptions {
  id: string;
  spoken: string;
  value: string;
  placeholder: string;
  longest: number;
  onInput: (value: string) => void;
}

export function textArea({ id, spoken, value, placeholder, longest, onInput }: TextAreaOptions): HTMLElement {
  const made = element('textarea', '');
  Object.assign(made, { value, placeholder, rows: 2, maxLength: longest, spellcheck: false });
  made.dataset.id = id;
  made.setAttribute('aria-label', spoken);
  made.addEventListener('input', () => onInput(made.value));
  return made;
}

/** With its words above it, where they would leave it no room beside them. */
export function captioned(words: string, control: Part): HTMLElement {
  return element('label', 'captioned', span('', words), control);
}
