// Handing over one group, or one child, as a backup that holds nothing of the others.
import { listed, t } from '../../../platform/language';
import {
  type Child,
  type Dossier,
  excerptOf,
  type Leak,
  leaksIn,
  missingSittings,
  recordIn,
  withoutNotes,
  allSittings,
} from '../../../rules/table';
import { causeOf } from '../../../save/failure';
import { writeBackup } from '../../../save/table-backup';
import { groupOf } from '../../../game/table/records';
import { handOver } from '../../../ui/html/hand-over';
import { aside, button, div, element, paragraph, type Part, warning } from '../../../ui/html/parts';
import { Sheet, tell } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { cut } from '../../../ui/lettering';
import type { TableScreen } from '../screen';
import { troubleWords } from '../trouble';
import { dayWords, today } from '../words';
import { expectSystemWindow } from './lock';
import { extent } from './tally';
import './merging.css';

const LONGEST_STEM = 24;

/** One group's share of a file, and the texts in it that name another child. */
interface Share {
  dossier: Dossier;
  mentions: Leak[];
}

/** It is no backup of the device, so the date of the last one stays. */
async function handOverPart(name: string, dossiers: Dossier[]): Promise<void> {
  const stem = (name.match(/[\p{L}\p{N}]/gu) ?? []).slice(0, LONGEST_STEM).join('');
  expectSystemWindow();
  const fileName = ['monstrinhomon-table', stem, today()].filter(Boolean).join('-');
  const handover = await handOver(`${fileName}.json`, writeBackup(dossiers, today()));
  if (handover === 'notTaken') toast(t('merging.notExported'), 'icons:warning');
  else toast(t(`merging.exported.${handover}`), 'table:shelf');
}

function mentionLine(dossier: Dossier, { where, text, names, sitting }: Leak): Part {
  const day = allSittings(dossier).find(({ id }) => id === sitting)?.date;
  const title = t(`merging.mention.${where}`, { names: listed(names.map((name) => cut(name, 40))) });
  return div(
    'slot',
    element('b', '', day ? `${dayWords(day)} • ${title}` : title),
    element('p', 'aside mention', text),
  );
}

function offer(name: string, about: string, shares: readonly Share[], lacks: Part[]): void {
  const mentions = shares.flatMap((share) => share.mentions);
  const hasNotes = mentions.some(({ where }) => where === 'note');
  const whole = shares.map(({ dossier }) => dossier);
  const trimmed = (): Dossier[] =>
    shares.map((share) =>
      withoutNotes(
        share.dossier,
        share.mentions.map(({ sitting }) => sitting),
      ),
    );
  new Sheet({ id: 'export', focus: 'no' }, (sheet) => {
    const save = (dossiers: Dossier[]): void => {
      sheet.close();
      void handOverPart(name, dossiers);
    };
    return {
      title: t('merging.exportTitle', { name: cut(name, 40) }),
      body: [
        mentions.length > 0 && warning(t('merging.mentions', { count: mentions.length })),
        ...shares.flatMap((share) => share.mentions.map((mention) => mentionLine(share.dossier, mention))),
        paragraph(about),
        ...whole.map((dossier) => aside(t('table.fileHolds', { extent: extent(dossier) }))),
        ...lacks,
        aside(t('merging.notEncrypted')),
      ],
      foot: [
        button({ id: 'no', label: t('shell.no'), onPress: () => sheet.close() }),
        hasNotes &&
          button({ id: 'without-notes', skin: 'go', label: t('merging.withoutNotes'), onPress: () => save(trimmed()) }),
        button({
          id: 'save-file',
          skin: mentions.length > 0 ? 'danger' : 'go',
          label: t(mentions.length > 0 ? 'merging.saveAnyway' : 'merging.saveFile'),
          onPress: () => save(whole),
        }),
      ],
    };
  });
}

/** Reads the groups anew, and says what a file made of them would lack. */
async function withGroups(
  screen: TableScreen,
  sheet: Sheet,
  ids: string[],
  use: (dossiers: Dossier[], lacks: Part[]) => void,
): Promise<void> {
  const { table } = screen;
  try {
    const reading = screen.consult(() => Promise.all(ids.map((id) => table.archive.dossier(id))));
    const dossiers = (await sheet.waitFor(reading)).flatMap((dossier) => dossier ?? []);
    const unread = [...table.unread.keys()].filter((key) => ids.includes(groupOf(key) ?? '')).length;
    const missing = dossiers.flatMap(missingSittings).length;
    const lacks = [
      unread > 0 && warning(t('table.unread', { count: unread })),
      missing > 0 && warning(t('table.missingHere', { count: missing })),
    ];
    // The panel may have locked meanwhile.
    if (sheet.isOpen) use(dossiers, lacks);
  } catch (error) {
    tell(t('merging.notExported'), troubleWords(causeOf(error), 'table.backupRefused'));
  }
}

export function exportGroup(screen: TableScreen, sheet: Sheet): void {
  void withGroups(screen, sheet, [screen.group.id], ([dossier], lacks) => {
    if (!dossier) return tell(t('merging.notExported'), t('merging.refusal.unknownChild'));
    offer(dossier.group.name, t('merging.exportGroupAbout'), [{ dossier, mentions: [] }], lacks);
  });
}

/** With her sittings in every group that she has been in. */
export function exportChild(screen: TableScreen, sheet: Sheet, child: Child): void {
  const home = screen.group.id;
  const ids = screen.table.groups.filter((group) => group.id === home || recordIn(group, child)).map(({ id }) => id);
  void withGroups(screen, sheet, ids, (dossiers, lacks) => {
    const records = dossiers.flatMap((dossier) => {
      const { group } = dossier;
      const own = group.id === home ? group.players.find(({ id }) => id === child.id) : recordIn(group, child);
      return own ? [{ dossier, own }] : [];
    });
    if (records.length === 0) return tell(t('merging.notExported'), t('merging.refusal.unknownChild'));
    const others = records.flatMap(({ dossier, own }) => dossier.group.players.filter((other) => other !== own));
    const shares = records.map(({ dossier, own }) => {
      const excerpt = excerptOf(dossier, own.id);
      return { dossier: excerpt, mentions: leaksIn(excerpt, others) };
    });
    offer(child.name, t('merging.exportChildAbout'), shares, lacks);
  });
}
