import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { local, t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import type { Player } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { box, type Box, cell, middle } from '../../../ui/box';
import { Label } from '../../../ui/label';
import { isGiant, smallArt } from '../../battle/assets';
import { sentences } from '../../battle/words';
import { BODY, type Page, type Screen } from '../binder';
import { addCreature, addKind, addPortrait, kindWords, silhouette } from '../creatures';
import { Shelf } from '../shelf';

type Acquaintance = 'unknown' | 'seen' | 'caught';

const SPECIES_IDS = Object.keys(MONSTRINHOMON.species);
const SHEET = box(BODY.x, BODY.y + 54, BODY.width, BODY.height - 54);
const LOOKS = box(SHEET.x + 8, SHEET.y + 9, 244, 86);
const NOTES = box(SHEET.x + 257, SHEET.y + 8, 128, 102);
const NO_NAME = '???';

function acquaintance({ album }: Player, id: string): Acquaintance {
  if (album.caught.includes(id)) return 'caught';
  return album.seen.includes(id) ? 'seen' : 'unknown';
}

function entryOf(player: Player, id: string): { known: Acquaintance; names: string[]; line: string; home: string } {
  const { names, album, habitat, regions, role } = lookUp(MONSTRINHOMON.species, id);
  const known = acquaintance(player, id);
  // Such a boss can never be caught, so meeting it fills its page.
  const isFull = known === 'caught' || (known === 'seen' && role === 'boss');
  const places = regions.map((region) => local(lookUp(MONSTRINHOMON.regions, region).name));
  return {
    known,
    names: names.map((name, stage) => (isFull || (known === 'seen' && stage === 0) ? local(name) : NO_NAME)),
    line: isFull ? local(album) : t(known === 'seen' ? 'courtyard.seenLine' : 'courtyard.unknownLine'),
    home: `${local(habitat)}\n${places.join(', ')}`,
  };
}

function describe(page: Page, id: string): void {
  const { scene, details, host } = page;
  const { known, names, line, home } = entryOf(host.player, id);
  const first = names.length > 1 ? { ...LOOKS, width: 80 } : LOOKS;
  details.clear();
  names.forEach((name, stage) => {
    const slot = cell(first, stage, names.length, 2);
    const art = `species-${id}:${id}/${stage}/idle` as const;
    addPortrait(scene, details, slot, art, name === NO_NAME ? silhouette : undefined);
    details.label(box(slot.x, slot.y + slot.height + 1, slot.width, 13), name, { colour: 'darkRed', align: 'centre' });
  });
  addKind(details, NOTES.x - 2, NOTES.y, lookUp(MONSTRINHOMON.species, id));
  details.label(box(NOTES.x, NOTES.y + 17, NOTES.width, 72), line, { valign: 'middle' });
  details.label(box(NOTES.x, NOTES.y + 91, NOTES.width - 4, 10), t(`courtyard.${known}`), {
    size: 'small',
    colour: 'darkBlue',
    align: 'right',
  });
  page.hint(home);
}

function addEntry(page: Page, area: Box, id: string): void {
  const { scene, host } = page;
  const { known, names, line, home } = entryOf(host.player, id);
  const look = { monsterId: id, level: 1 };
  const number = String(SPECIES_IDS.indexOf(id) + 1);
  const title = `${number}. ${known === 'unknown' ? '' : `${at(names, 0)}. `}${t(`courtyard.${known}`)}.`;
  const { face } = page.button({
    id: `species-${id}`,
    box: area,
    skin: 'card',
    spoken: sentences(title, kindWords(lookUp(MONSTRINHOMON.species, id)), line, home),
    sound: null,
    onFocus: () => describe(page, id),
    onPress: () => known !== 'unknown' && page.flair.cry(look),
  });
  const feet = area.y + (isGiant(look) ? 48 : 39);
  face.add([
    addCreature(scene, middle(area).x, feet, smallArt(look), known === 'unknown' ? silhouette : undefined),
    new Label(scene, box(area.x + 4, area.y + 3, 16, 10), number, { size: 'small', colour: 'faded' }),
  ]);
  if (known === 'caught') face.add(addIcon(scene, area.x + area.width - 9, area.y + 9, 'icons:caught'));
}

/** Every species, six at a time, so that only those six are loaded. */
export class AlbumScreen implements Screen {
  readonly id = 'album';
  readonly icon = 'icons:menu/album';
  private readonly shelf = new Shelf(box(BODY.x + 29, BODY.y, 54, 52));

  title(): string {
    return t('courtyard.album');
  }

  draw(page: Page): void {
    const { seen, caught } = page.host.player.album;
    const tally = t('courtyard.tally', { seen: seen.length, caught: caught.length, all: SPECIES_IDS.length });
    page.layer.label(box(BODY.x + 118, BODY.y - 26, 180, 22), tally, {
      outlined: true,
      align: 'centre',
      valign: 'middle',
    });
    page.layer.panel(SHEET);
    const shown = this.shelf.draw(page, SPECIES_IDS, (id, area) => addEntry(page, area, id));
    describe(page, at(shown, 0));
  }
}
