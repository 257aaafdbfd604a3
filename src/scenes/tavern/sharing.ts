import { BEW } from '../../content/bew';
import { readAddress } from '../../platform/address';
import { t } from '../../platform/language';
import { MAX_REPLAY_BYTES, readReplay } from '../../save/replay';
import { readTeamCode, TEAM_PARAMETER, teamLink, writeTeamCode } from '../../save/team-code';
import { Form } from '../../ui/html/form';
import { showMessage } from '../../ui/html/message';
import { setTeamAt, teamAt } from './builder/bench';
import { refusal } from '../../views/bew/words';
import type { Bench, TavernScreen } from './screen';

/** Takes a parameter out of the page's address, so that a reload does not act on it again. */
export function forgetParameter(name: string): void {
  const address = new URL(location.href);
  address.searchParams.delete(name);
  history.replaceState(null, '', address);
}

/** Copies a text, and leaves it selected in the field for a browser that will not. */
export async function copyFrom(form: Form, field: HTMLInputElement, text: string): Promise<void> {
  field.value = text;
  field.select();
  try {
    await navigator.clipboard.writeText(text);
    form.tell(t('bew.copied'));
  } catch {
    form.tell(t('bew.copyByHand'));
  }
}

/** Sits down to the match that the page's address asks for, once. */
export function openTeamLink(screen: TavernScreen): void {
  const { team: code } = readAddress(location.search);
  if (code === undefined) return;
  forgetParameter(TEAM_PARAMETER);
  const read = readTeamCode(code, BEW);
  if (read.ok) return void screen.act({ type: 'faceCode', team: screen.tavern.team, rival: read.team });
  showMessage(refusal(read.reason), [{ label: t('shell.ok'), cancels: true }]);
  screen.go({ name: 'hall' });
}

/** Shows the bench's team as a code, and takes another's: as the rival or, for one of two players, as their own. */
export function offerCodes(screen: TavernScreen, bench: Bench): void {
  const team = teamAt(screen, bench);
  const code = writeTeamCode(team, BEW);
  const form = new Form(t('bew.codes'));
  const shown = form.field('own-code', t('bew.yourCode'), code);
  const copy = (text: string): Promise<void> => copyFrom(form, shown, text);
  form.buttons(
    { id: 'copy-code', label: t('bew.copyCode'), onPress: () => void copy(code) },
    { id: 'copy-link', label: t('bew.copyLink'), onPress: () => void copy(teamLink(location.href, code)) },
  );

  const pasted = form.field('pasted-code', t('bew.pasteCode'));
  form.submit('use-code', t(bench.kind === 'duel' ? 'bew.useCode' : 'bew.playCode'), () => {
    const read = readTeamCode(pasted.value, BEW);
    if (!read.ok) return form.refuse(refusal(read.reason));
    form.close();
    if (bench.kind !== 'duel') return void screen.act({ type: 'faceCode', team, rival: read.team });
    setTeamAt(screen, bench, read.team);
    screen.go({ name: 'builder', bench });
  });
  form.open();
}

export function offerReplays(screen: TavernScreen): void {
  const form = new Form(t('bew.replays'));
  const open = async (file: File): Promise<void> => {
    if (file.size > MAX_REPLAY_BYTES) return form.refuse(refusal('replayTooLarge'));
    const text = await file.text().catch(() => null);
    if (!form.isOpen) return;
    if (text === null) return form.refuse(refusal('unreadable'));
    const read = readReplay(text, BEW);
    if (!read.ok) return form.refuse(refusal(read.reason));
    form.close();
    screen.act({ type: 'watchReplay', log: read.replay.event_log, names: read.replay.names });
  };
  form.paragraph(t('bew.replayHow'));
  form.file('replay-file', t('bew.openReplay'), (file) => void open(file));
  form.open();
}
