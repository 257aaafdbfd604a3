import { t } from '../../platform/language';
import { LONGEST_NAME } from '../../rules/campaign/chronicle';
import { Form } from '../../ui/html/form';
import { addNameField, undrawable } from '../../ui/html/name-field';

/** A pad cannot type, so it picks among names that the game offers. */
export function askName(present: string, onName: (name: string) => void): void {
  const offered = t('menu.offeredNames').split(', ');
  const form = new Form(t('menu.askName'));
  const field = Object.assign(addNameField(form, 'name', t('menu.name'), present), { maxLength: LONGEST_NAME });
  form.submit('sign', t('menu.sign'), () => {
    const refusal = undrawable(field.value);
    if (refusal) return form.refuse(refusal);
    form.close();
    onName(field.value);
  });
  const offer = (): void => {
    field.value = offered[(offered.indexOf(field.value) + 1) % offered.length] ?? '';
    form.tell('');
  };
  form.buttons({ id: 'offer', label: t('menu.offerName'), repeats: true, onPress: offer });
  form.open();
}
