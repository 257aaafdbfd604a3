import { readAddress } from '../../../platform/address';
import { t } from '../../../platform/language';
import { NIGHT_PARAMETER, nightLink, readNightNumber } from '../../../save/night-link';
import { Form } from '../../../ui/html/form';
import { showMessage } from '../../../ui/html/message';
import { refusal } from '../../../views/bew/words';
import type { TavernScreen } from '../screen';
import { copyFrom, forgetParameter } from '../sharing';
import { recordWords } from './words';

/** Offers the night that the page's address asks for, once. */
export function openNightLink(screen: TavernScreen): void {
  const { night } = readAddress(location.search);
  if (night === undefined) return;
  forgetParameter(NIGHT_PARAMETER);
  const invited = readNightNumber(night) ?? undefined;
  if (!invited) showMessage(refusal('noSuchNight'), [{ label: t('shell.ok'), cancels: true }]);
  screen.go({ name: 'nights', invited });
}

/** Shows a night as a message to send, and takes a friend's. */
export function offerNight(screen: TavernScreen, number: number): void {
  const form = new Form(t('bew.night.friend'));
  const message = `${recordWords(screen.tavern, number)} ${nightLink(location.href, number)}`;
  form.paragraph(t('bew.night.friendHow', { number: `${number}` }));
  const shown = form.field('own-night', t('bew.night.message'), message);
  form.buttons({ id: 'copy-night', label: t('bew.night.copy'), onPress: () => void copyFrom(form, shown, message) });
  const pasted = form.field('pasted-night', t('bew.night.paste'));
  form.submit('use-night', t('bew.night.open'), () => {
    const invited = readNightNumber(pasted.value);
    if (invited === null) return form.refuse(refusal('noSuchNight'));
    form.close();
    screen.go({ name: 'nights', invited });
  });
  form.open();
}
