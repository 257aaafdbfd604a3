import { allowRepeats } from '../../platform/input/echo';
import { t } from '../../platform/language';
import { LONGEST_NAME } from '../../rules/campaign/chronicle';
import { Form } from '../../ui/html/form';

/** A pad cannot type, so it picks among names that the game offers. */
export function askName(present: string, onName: (name: string) => void): void {
  const offered = t('menu.offeredNames').split(', ');
  const form = new Form(t('menu.askName'));
  const field = Object.assign(form.field('name', t('menu.name')), { value: present, maxLength: LONGEST_NAME });
  form.submit('sign', t('menu.sign'), () => {
    form.close();
    onName(field.value);
  });
  const offer = form.button('offer', t('menu.offerName'), () => {
    field.value = offered[(offered.indexOf(field.value) + 1) % offered.length] ?? '';
  });
  allowRepeats(offer);
  form.open(t('shell.back'));
}
