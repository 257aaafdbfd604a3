import { programmeOf } from '../../support/course';
import { pastOf } from '../../support/table';
import { Therapist } from '../table/therapist';
import type { Tour } from '../tour';

async function inHistory(weeks: number, ...[player, look]: Parameters<Tour>) {
  const therapist = new Therapist(player);
  await therapist.open(programmeOf(weeks, player.lang).dossier);
  await therapist.press('panel');
  /** Presses the controls, brings a part of the sheet to its top, and looks. */
  const show = async (screen: string, presses: string[], part?: string) => {
    for (const id of presses) {
      // Each part of a day's or a time's field is a stop of its own, which is more tabs than the therapist counts on.
      await therapist.see(id);
      await therapist.sheet.locator(`[data-id="${id}"]`).focus();
      await therapist.press(id);
    }
    await therapist.see('close');
    if (part)
      await therapist.sheet
        .locator(part)
        .first()
        .evaluate((found) => found.scrollIntoView());
    await look(`report-${screen}`);
    await therapist.audit(screen);
  };
  return { therapist, show };
}

export const reportOfTenWeeks: Tour = async (player, look) => {
  const { therapist, show } = await inHistory(10, player, look);
  await therapist.see('report');
  await show('history', []);
  await show('chart', [], '.chart');
  await show('mixed-chart', [], '.chart + .chart');
  await show('sittings', [], '.visit');
  await show('correction', ['correct-8']);
  await show('times', ['own-times']);
  await show('goal', ['close', 'done', 'goal-0']);
  await show('lines', ['close', 'lines']);
  await show('line', ['add-line']);
  await show('order', ['close', 'done', 'report']);
  await therapist.press('add-notes');
  await therapist.type('conclusion', ' Bia. ');
  await show('conclusion', [], '[data-id=add-notes]');
  await show('named', ['print']);
  await show('statement', ['no', 'kind-statement']);
};

export const reportOfReleasedMarks: Tour = async (player, look) => {
  const therapist = new Therapist(player);
  await therapist.open(pastOf(4).dossier);
  await therapist.press('panel');
  await therapist.see('asks-how');
  await look('report-released');
  await therapist.audit('released');
};

export const reportOfFourYears: Tour = async (player, look) => {
  const { show } = await inHistory(200, player, look);
  await show('long-chart', ['all'], '.chart');
};
