import { CAMPAIGN } from '../../content/campaign';
import { MONSTRINHOMON } from '../../content/monstrinhomon';
import type { Game } from '../../game/game';
import { formatsAmong, packFormats, packsAmong, STORED_SLOTS } from '../../game/stored-formats';
import { locale, t } from '../../platform/language';
import { starsOf, type Campaign } from '../../rules/campaign/campaign';
import type { Chronicle } from '../../rules/campaign/chronicle';
import type { Tavern } from '../../rules/tavern';
import { BrowserDatabase } from '../../save/database';
import { causeOf } from '../../save/failure';
import {
  importProgress,
  LARGEST_PROGRESS_BYTES,
  type Parts,
  partsOf,
  readProgress,
  type Progress,
} from '../../save/import';
import { SLOTS } from '../../save/settings';
import { Form } from '../../ui/html/form';
import { showMessage } from '../../ui/html/message';
import { exportChoice, holdings, stopSaving } from '../../views/storage/progress-export';
import { partName } from '../../views/storage/store-trouble';
import { nextStop } from '../../views/kingdom/stops';
import './import-form.css';

function describeCampaign(campaign: Campaign): string {
  const { player } = campaign;
  return t('storage.campaignIs', {
    name: t(MONSTRINHOMON.classes[player.class].name),
    number: nextStop(campaign, CAMPAIGN.pack).number || CAMPAIGN.mornings.length,
    stars: t('shell.stars', { count: starsOf(campaign, CAMPAIGN.pack) }),
  });
}

/** The pack itself may not be here, so its stops are not known. */
function describePackGame({ player, records }: Campaign): string {
  const finished = Object.values(records).filter(({ stars }) => stars > 0).length;
  return t('storage.packGameIs', { name: t(MONSTRINHOMON.classes[player.class].name), finished });
}

function describeTavern({ bews, beaten }: Tavern): string {
  return t('storage.tavernIs', { bews: bews.length, beaten: beaten.length });
}

function describeChronicle({ games, mornings }: Chronicle): string {
  return t('storage.chronicleIs', { games: games.length, mornings: Object.keys(mornings).length });
}

/** For each part that is here or in the file: its name, what it is now, and what it would become. */
function compare(here: Parts, { values, damaged }: Progress): string[][] {
  const row = <Value>(key: string, describe: (value: Value, isHere: boolean) => string): string[][] => {
    const [now, next] = [here.values.get(key), values.get(key)] as (Value | undefined)[];
    const isUnread = here.damaged.includes(key) || here.later.includes(key);
    if (!now && !next && !isUnread && !damaged.includes(key)) return [];
    const lacking = t(isUnread ? 'storage.unreadHere' : 'storage.empty');
    const kept = t(damaged.includes(key) ? 'storage.damagedInFile' : 'storage.stays');
    return [[partName(key), now ? describe(now, true) : lacking, next ? describe(next, false) : kept]];
  };
  return [
    ...SLOTS.flatMap((slot) => row(STORED_SLOTS[slot].key, describeCampaign)),
    ...packsAmong([...values.keys(), ...damaged]).flatMap((id) => row(packFormats(id).campaign.key, describePackGame)),
    ...row('tavern', describeTavern),
    ...row('chronicle', describeChronicle),
    ...row('settings', (_, isHere) => t(isHere ? 'storage.yours' : 'storage.theFiles')),
  ];
}

function tableOf(rows: readonly string[][]): HTMLTableElement {
  const table = Object.assign(document.createElement('table'), { className: 'comparison' });
  [['', t('storage.now'), t('storage.after')], ...rows].forEach((cells, row) => {
    const line = table.insertRow();
    cells.forEach((textContent, column) => {
      const tag = row === 0 || column === 0 ? 'th' : 'td';
      line.append(Object.assign(document.createElement(tag), { textContent }));
    });
  });
  return table;
}

async function replace(game: Game, progress: Progress): Promise<void> {
  await game.saved();
  try {
    await importProgress(new BrowserDatabase(), progress, formatsAmong);
  } catch (error) {
    const cause = causeOf(error);
    const outcome = t(cause === 'lost' ? 'storage.importUnsure' : 'storage.importFailed');
    return void showMessage(`${t(`storage.cause.${cause}`)} ${outcome}`, [{ label: t('shell.ok'), cancels: true }]);
  }
  stopSaving();
  showMessage(t('storage.imported'), [{ label: t('shell.ok'), onPress: () => location.reload() }]);
}

/** What is here is read anew, since another tab may have played on. */
async function askToReplace(game: Game, progress: Progress): Promise<void> {
  let here: Parts;
  try {
    here = partsOf(await holdings(), formatsAmong);
  } catch (error) {
    const words = `${t(`storage.cause.${causeOf(error)}`)} ${t('storage.importFailed')}`;
    return void showMessage(words, [{ label: t('shell.ok'), cancels: true }]);
  }
  const date = progress.date.toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
  const choices = [
    { label: t('storage.cancel'), cancels: true },
    { ...exportChoice(), label: t('storage.exportFirst') },
    { label: t('storage.replace'), onPress: () => void replace(game, progress) },
  ];
  showMessage(t('storage.replaceAsk', { date }), choices, tableOf(compare(here, progress)));
}

/** Takes a progress file, and shows what it would replace before anything is. */
export function offerImport(game: Game): void {
  const form = new Form(t('storage.import'));
  const read = async (file: File): Promise<void> => {
    if (file.size > LARGEST_PROGRESS_BYTES) return form.refuse(t('storage.tooLarge'));
    const reading = readProgress(await file.text().catch(() => ''), formatsAmong);
    if (!reading.ok) return form.refuse(t(`storage.${reading.reason}`));
    form.close();
    await askToReplace(game, reading.progress);
  };
  form.paragraph(t('storage.importHow'));
  form.file('progress', t('storage.pickFile'), (file) => void read(file));
  form.open();
}
