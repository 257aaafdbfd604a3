import { readFileSync } from 'node:fs';
import type { Dossier, Group } from '../../../src/rules/table';
import { recordsOf } from '../../support/table';
import { expect, type Player } from '../player';

const TOP_SHEET = 'dialog.sheet:last-of-type';
const TOOLS = ['undo', 'mark', 'menu', 'skip-story'];

/** Runs in the page: plays frames until one of the controls can be used, and says where it is. */
async function find([ids, topSheet]: [string[], string]) {
  const look = () => {
    const sheet = document.querySelector<HTMLElement>(topSheet);
    if (window.beggars.scene === 'loading' || sheet?.inert) return undefined;
    const controls = sheet?.querySelectorAll('[data-id]') ?? document.querySelectorAll('#controls > :not([inert]) > *');
    const live = [...controls] as HTMLElement[];
    return ids.map((id) => live.find(({ dataset }) => dataset.id === id)).find(Boolean);
  };
  // A change of scene starts on the frame after its press.
  await window.playFrames(2, 60, false);
  if (!(await window.playUntil(look))) return null;
  await window.playFrames(13, 30, false);
  const control = look();
  if (!control) return find([ids, topSheet]);
  const sheet = control.closest('dialog');
  if (sheet) control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const stops = [...(sheet?.querySelectorAll('[data-id]') ?? [])];
  const tabs = stops.indexOf(control) - stops.indexOf(document.activeElement!);
  return { id: control.dataset.id!, x: x + width / 2, y: y + height / 2, inSheet: Boolean(sheet), tabs };
}

/** Runs in the page: what is wrong with the words of the sheet in front. */
function auditSheet(topSheet: string) {
  const sheet = document.querySelector<HTMLElement>(topSheet);
  if (!sheet) return [];
  const frame = sheet.getBoundingClientRect();
  const missing =
    sheet.innerText.match(/\b(table|shell|battle|courtyard)\.[a-z]\w+|\{\{|undefined|NaN|\[object/g) ?? [];
  const spilt = [...sheet.querySelectorAll<HTMLElement>('header > button, .body, .body *, footer *')].filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    const overflows = part.matches('button, th, td, .body') && part.scrollWidth > part.clientWidth + 8;
    return part.offsetWidth > 0 && (left < frame.left || right > frame.right || overflows);
  });
  const isOffScreen = frame.left < 0 || frame.top < 0 || frame.right > innerWidth || frame.bottom > innerHeight;
  return [...missing, ...spilt.map((part) => `spills: ${part.innerText}`), ...(isOffScreen ? ['off the screen'] : [])];
}

/** Works the Table, on the canvas and in its sheets, with whichever device the player has in hand. */
export class Therapist {
  constructor(readonly player: Player) {}

  get sheet() {
    return this.player.page.locator(TOP_SHEET);
  }

  async open(dossier?: Dossier, pin: string | null = null) {
    if (dossier) await this.player.storeRaw(recordsOf(dossier, pin));
    await this.player.open({ query: 'table' });
  }

  async reload() {
    await this.group();
    await this.player.page.reload();
    await this.player.page.waitForFunction(() => window.beggars);
  }

  /** Waits for the first of these controls that can be used. */
  async see(...ids: string[]) {
    const found = await this.player.page.evaluate(find, [ids, TOP_SHEET]);
    if (!found)
      throw new Error(`No "${ids}" among ${await this.player.choices()} in: ${await this.sheet.allInnerTexts()}`);
    return found;
  }

  async press(...ids: string[]) {
    for (const id of ids) await this.use(await this.see(id));
  }

  /** Presses the first of these that comes up, and says which. */
  async pressAny(...ids: string[]) {
    const found = await this.see(...ids);
    await this.use(found);
    return found.id;
  }

  async type(id: string, text: string) {
    const found = await this.see(id);
    if (this.player.hands.device === 'touch') await this.tap(found);
    else await this.tabTo(found);
    await this.player.page.keyboard.insertText(text);
  }

  digits(digits: string) {
    return this.press(...[...digits].map((digit) => `digit-${digit}`));
  }

  tap({ x, y }: { x: number; y: number }) {
    return this.player.page.touchscreen.tap(x, y);
  }

  /** The file that a button hands over. */
  async download(...ids: string[]) {
    const [file] = await Promise.all([this.player.page.waitForEvent('download'), this.press(...ids)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
  }

  async pickFile(text: string) {
    const [chooser] = await Promise.all([this.player.page.waitForEvent('filechooser'), this.press('import')]);
    await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }

  /** Every record of the Table as it is stored, by key. A read waits behind the writes that have begun. */
  records(): Promise<Record<string, unknown>> {
    return this.player.page.evaluate(async () => {
      const store = await window.openRecords('readonly');
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
      const entries = keys.result.map((key, index) => [key, values.result[index].current]);
      return Object.fromEntries(entries.filter(([key]) => key.startsWith('table')));
    });
  }

  async group(): Promise<Group> {
    const records = await this.records();
    return records[`table-group-${records['table-desk'].openGroup}.`].group;
  }

  async audit(screen: string) {
    expect.soft(await this.player.page.evaluate(auditSheet, TOP_SHEET), screen).toEqual([]);
  }

  private async use(found: Awaited<ReturnType<Therapist['see']>>) {
    const { player } = this;
    if (player.hands.device === 'touch') return this.tap(found);
    if (found.inSheet) {
      await this.tabTo(found);
      return player.page.keyboard.press('Enter');
    }
    if (!TOOLS.includes(found.id)) {
      await player.focus(found.id);
      return player.press('confirm');
    }
    await player.press('pause');
    if (found.id !== 'menu') await this.press(found.id);
  }

  private async tabTo({ id, tabs }: { id: string; tabs: number }) {
    const { keyboard } = this.player.page;
    const key = tabs > 0 ? 'Tab' : 'Shift+Tab';
    for (let count = Math.abs(tabs); count > 0; count--) await keyboard.press(key);
    // A date's field has a stop for each of its parts.
    const isThere = (wanted: string) => (document.activeElement as HTMLElement).dataset.id === wanted;
    for (let more = 0; more < 4 && !(await this.player.page.evaluate(isThere, id)); more++) await keyboard.press(key);
  }
}
