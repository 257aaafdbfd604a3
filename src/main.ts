// Small on purpose: the error screen and its export must work when the game's own code does not load or throws.
import { readAddress } from './platform/address';
import { stopEchoes } from './platform/input/echo';
import { input } from './platform/input/input';
import { watchKeySigns } from './platform/input/key-signs';
import { language, languageChanged, loadLanguage, locale, setLanguage, t } from './platform/language';
import { chosenLanguage } from './platform/language-choice';
import { watchPage } from './platform/page';
import { showDeadEnd, watchForCrashes } from './app/rescue';

const address = readAddress(location.search);
languageChanged.add(() => (document.documentElement.lang = locale()));
setLanguage(chosenLanguage(address.lang));
// Beside the game's code. If it fails, `start` tries again and says so.
loadLanguage(language()).catch(() => undefined);
watchForCrashes();
input.listen();
watchPage();
stopEchoes();
watchKeySigns();

import('./app/start').then(
  ({ start }) => start(address),
  (failure: unknown) => {
    showDeadEnd(t('shell.loadFailed'), String(failure));
    console.error(failure);
  },
);
