import { t } from '../../platform/language';
import { lettered } from '../lettering';
import type { Form } from './form';

/** The signs of a name that the canvas cannot draw as they are, each once. */
function lackingIn(name: string): string[] {
  // With its marks, joiners and skin tones, so that an emoji stays whole.
  const signs = name.normalize().match(/\p{RI}{2}|\S(?:\p{M}|\p{EMod}|\u200d\S)*/gu) ?? [];
  return [...new Set(signs.filter((sign) => lettered(sign) !== sign))];
}

/** Why nothing of a name could be drawn, or null. An empty name is no fault of the font's. */
export function undrawable(name: string): string | null {
  return name.trim() && !lettered(name) ? t('shell.noLetterLeft', { signs: lackingIn(name).join(' ') }) : null;
}

/** A field for a name that the canvas will draw. While it is typed, the form says what the font lacks. */
export function addNameField(form: Form, id: string, label: string, value: string): HTMLInputElement {
  const field = Object.assign(form.field(id, label), { value });
  const explain = (): void => {
    const [refusal, signs] = [undrawable(field.value), lackingIn(field.value).join(' ')];
    if (refusal) form.refuse(refusal);
    else form.tell(signs && t('shell.lettersLacking', { signs, name: lettered(field.value) }));
  };
  field.addEventListener('input', explain);
  explain();
  return field;
}
