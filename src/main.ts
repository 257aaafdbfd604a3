// Small on purpose: the error screen and its export must work when the game's own code does not load or throws.
import { readAddress } from './platform/address';
import { stopEchoes } from './platform/input/echo';
import { input } from './platform/input/input';
import { watchKeySigns } from './platform/input/key-signs';
import { preferredLanguage, setLanguage, t } from './platform/language';
import { watchPage } from './platform/page';
import { showDeadEnd, watchForCrashes } from './app/rescue';

const address = readAddress(location.search);
setLanguage(address.lang ?? preferredLanguage(navigator.languages));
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
