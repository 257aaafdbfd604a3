import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { local, t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import type { Player } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, type Box, cell, middle } from '../../../ui/box';
import { isGiant } from '../../battle/assets';
import { sentences } from '../../battle/words';
import { BODY, type Page, type Screen } from '../binder';
import { addCreature, addKind, addPortrait, kindWords, silhouette } from '../../monstrinho';

type Acquaintance = 'unknown' | 'seen' | 'caught';

const SPECIES_IDS = Object.keys(MONSTRINHOMON.species);
const COLUMNS = 16;
const FIRST_STICKER = box(BODY.x + 4, BODY.y, 24, 27);
/** A boss is twice a sticker's size, so only its face shows. */
const FACES: Readonly<Record<string, Box>> = {
  touraco: box(25, 15, 22, 22),
  ratazao: box(21, 6, 22, 22),
  cucaldeira: box(21, 6, 22, 22),
  fornalhao: box(14, 7, 22, 22),
};
const SHEET = box(BODY.x, BODY.y + 55, BODY.width, BODY.height - 55);
const LOOKS = box(SHEET.x + 8, SHEET.y + 9, 244, 86);
const BIG_LOOK = box(LOOKS.x, SHEET.y + 6, 140, SHEET.height - 10);
const NOTES = box(SHEET.x + 257, SHEET.y + 8, 128, 102);
const NO_NAME = '???';

function acquaintance({ album }: Player, id: string): Acquaintance {
  if (album.caught.includes(id)) return 'caught';
  return album.seen.includes(id) ? 'seen' : 'unknown';
}

function entryOf(
  player: Player,
  id: string,
): { known: Acquaintance; isFull: boolean; names: string[]; line: string; home: string } {
  const { names, album, habitat, regions, role } = lookUp(MONSTRINHOMON.species, id);
  const known = acquaintance(player, id);
  // Such a boss can never be caught, so meeting it fills its page.
  const isFull = known === 'caught' || (known === 'seen' && role === 'boss');
  const places = regions.map((region) => local(lookUp(MONSTRINHOMON.regions, region).name));
  return {
    known,
    isFull,
    names: names.map((name, stage) => (isFull || (known === 'seen' && stage === 0) ? local(name) : NO_NAME)),
    line: isFull ? local(album) : t(known === 'seen' ? 'courtyard.seenLine' : 'courtyard.unknownLine'),
    home: `${local(habitat)}\n${places.join(', ')}`,
  };
}

function describe(page: Page, id: string): void {
  const { scene, details, host } = page;
  const { known, names, line, home } = entryOf(host.player, id);
  const isBig = isGiant({ monsterId: id });
  const first = names.length > 1 ? { ...LOOKS, width: 80 } : isBig ? BIG_LOOK : LOOKS;
  details.clear();
  names.forEach((name, stage) => {
    const slot = cell(first, stage, names.length, 2);
    const art = artFor(`species-${id}:${id}/${stage}/idle`);
    addPortrait(scene, details, slot, art, name === NO_NAME ? silhouette : undefined);
    const plate = isBig
      ? box(slot.x + slot.width, middle(slot).y - 8, LOOKS.width - slot.width, 16)
      : box(slot.x, slot.y + slot.height + 1, slot.width, 13);
    details.label(plate, name, { size: isBig ? 'title' : 'body', colour: 'darkRed', align: 'centre' });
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
  const { known, isFull, names, line, home } = entryOf(host.player, id);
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
  // A silhouette of a face alone would be a blot.
  if (isGiant(look) && known === 'unknown')
    return void face.add(addIcon(scene, middle(area).x, area.y + 13, 'ui:lock'));
  face.add(
    addCreature(scene, middle(area).x, area.y + 24, artFor(`smalls:${id}/small/idle`), (sprite) => {
      if (known === 'unknown') silhouette(sprite);
      else if (!isFull) sprite.stop().setAlpha(0.45);
      if (!isGiant(look)) return;
      const cut = lookUp(FACES, id);
      sprite.stop().setCrop(cut.x, cut.y, cut.width, cut.height);
      sprite.setPosition(sprite.width / 2 - middle(cut).x, sprite.height - cut.y - cut.height);
    }),
  );
}

/** Every species as a sticker: dark until it is met, and pale until its page is full. */
export class AlbumScreen implements Screen {
  readonly id = 'album';
  readonly icon = 'icons:menu/album';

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
    SPECIES_IDS.forEach((id, index) => addEntry(page, cell(FIRST_STICKER, index, COLUMNS, 0), id));
    const newest = caught.at(-1) ?? at(SPECIES_IDS, 0);
    describe(page, newest);
    page.layer.focus(`species-${newest}`);
  }
}
