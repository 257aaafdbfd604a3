// The panel's work on the store, which takes a moment and may fail.
import { t } from '../../../platform/language';
import { causeOf } from '../../../save/failure';
import { forgetAnnouncements } from '../../../ui/html/announce';
import type { TableScreen } from '../screen';
import { Sheet, tell } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { troubleWords } from '../trouble';

/** Nothing can be pressed meanwhile. `then` follows only if the store did all of it; else the therapist is told. */
export function rewrite<Result>(
  screen: TableScreen,
  sheet: Sheet,
  work: () => Promise<Result>,
  then: (result: Result) => void,
): void {
  sheet.waitFor(screen.consult(work)).then(then, (error: unknown) => {
    const cause = causeOf(error);
    // A store that does not answer may have done it all the same.
    tell(t('table.notDone'), troubleWords(cause, cause === 'lost' ? 'table.perhapsNotDone' : 'table.nothingChanged'));
  });
}

/** After a deletion or an import, nothing that was drawn or said before may stay on the page. */
export function startAfresh(screen: TableScreen, sheet: Sheet, news: string): void {
  forgetAnnouncements();
  screen.binderPage = undefined;
  screen.refresh();
  Sheet.closeUnder('panel');
  sheet.redraw();
  toast(news);
}

export function erasing(screen: TableScreen, sheet: Sheet, work: () => Promise<unknown>): void {
  rewrite(screen, sheet, work, () => startAfresh(screen, sheet, t('table.deleted')));
}
