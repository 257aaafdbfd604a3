import { t } from '../../../platform/language';
import type { ManageAction, Monster } from '../../../rules/monstrinhomon';
import { Form } from '../../../ui/html/form';
import { addNameField, undrawable } from '../../../ui/html/name-field';
import { monsterName } from '../../battle/words';
import type { Page } from '../binder';
import { objection } from '../owner';

/** A canvas opens no keyboard, so the name is typed in a real field. */
export function askNickname(page: Page, monster: Monster): void {
  const species = monsterName({ ...monster, name: '' });
  const form = new Form(t('courtyard.nickname'));
  const field = addNameField(form, 'nickname', t('courtyard.nicknameHow', { species }), monster.name);
  form.submit('rename', t('shell.ok'), () => {
    const action: ManageAction = { type: 'rename', monster: monster.id, name: field.value.trim() };
    const refusal = objection(page.owner, action) ?? undrawable(action.name);
    if (refusal) return form.refuse(refusal);
    form.close();
    page.keep(action);
    // The keyboard may have changed the view's size, and the scene been built again behind the form.
    page.binder.redraw(t('courtyard.renamed', { name: monsterName({ ...monster, name: action.name }) }));
  });
  form.open();
  field.select();
}
