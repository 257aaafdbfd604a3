import { MONSTRINHOMON } from '../../content/monstrinhomon';
import type { Game } from '../../game/game';
import { KEPT, KEPT_SLOTS } from '../../game/kept';
import type { GameState } from '../../game/state';
import { language, local, t } from '../../platform/language';
import type { Campaign } from '../../rules/campaign/campaign';
import type { Chronicle } from '../../rules/campaign/chronicle';
import { sum } from '../../rules/common/lists';
import type { Tavern } from '../../rules/tavern';
import { importProgress, LARGEST_PROGRESS_BYTES, readProgress, type Progress } from '../../save/import';
import { SLOTS } from '../../save/settings';
import { openStore } from '../../save/store';
import { Form } from '../../ui/html/form';
import { showMessage } from '../../ui/html/message';
import { exportChoice } from '../shell/rescue';
import { partName } from '../shell/store-trouble';
import { stopAhead } from '../slots/morning-ahead';
import './import-form.css';

function describeCampaign(campaign: Campaign): string {
  const { player, records } = campaign;
  return t('storage.campaignIs', {
    name: local(MONSTRINHOMON.classes[player.class].name),
    number: stopAhead(campaign).index + 1,
    stars: t('shell.stars', { count: sum(Object.values(records).map(({ stars }) => stars)) }),
  });
}

function describeTavern({ bews, beaten }: Tavern): string {
  return t('storage.tavernIs', { bews: bews.length, beaten: beaten.length });
}

function describeChronicle({ games, mornings }: Chronicle): string {
  return t('storage.chronicleIs', { games: games.length, mornings: Object.keys(mornings).length });
}

/** For each part that is here or in the file: its name, what it is now, and what it would become. */
function compare(state: GameState, { values, damaged }: Progress): string[][] {
  const row = <Value>(key: string, now: Value | undefined, describe: (value: Value) => string): string[][] => {
    const next = values.get(key) as Value | undefined;
    if (!now && !next && !damaged.includes(key)) return [];
    const kept = t(damaged.includes(key) ? 'storage.damagedInFile' : 'storage.stays');
    return [[partName(key), now ? describe(now) : t('storage.empty'), next ? describe(next) : kept]];
  };
  const slots = { ...state.otherSlots, [state.settings.slot]: state.campaign ?? undefined };
  return [
    ...SLOTS.flatMap((slot) => row(KEPT_SLOTS[slot].key, slots[slot], describeCampaign)),
    ...row('tavern', state.tavern, describeTavern),
    ...row('chronicle', state.chronicle, describeChronicle),
    ...row('settings', state.settings, (one) => t(one === state.settings ? 'storage.yours' : 'storage.theFiles')),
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
    await importProgress(openStore(), progress, KEPT);
  } catch {
    return void showMessage(t('storage.importFailed'), [{ label: t('shell.ok') }]);
  }
  showMessage(t('storage.imported'), [{ label: t('shell.ok'), onPress: () => location.reload() }]);
}

function askToReplace(game: Game, progress: Progress): void {
  const date = progress.date.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const choices = [
    { label: t('storage.cancel'), cancels: true },
    { ...exportChoice(), label: t('storage.exportFirst') },
    { label: t('storage.replace'), onPress: () => void replace(game, progress) },
  ];
  showMessage(t('storage.replaceAsk', { date }), choices, tableOf(compare(game.state, progress)));
}

/** Takes a progress file, and shows what it would replace before anything is. */
export function offerImport(game: Game): void {
  const form = new Form(t('storage.import'));
  const read = async (file: File): Promise<void> => {
    if (file.size > LARGEST_PROGRESS_BYTES) return form.refuse(t('storage.tooLarge'));
    const reading = readProgress(await file.text().catch(() => ''), KEPT);
    if (!reading.ok) return form.refuse(t(`storage.${reading.reason}`));
    form.close();
    askToReplace(game, reading.progress);
  };
  form.paragraph(t('storage.importHow'));
  form.file('progress', t('storage.pickFile'), '.json,application/json', (file) => void read(file));
  form.open(t('storage.cancel'));
}
