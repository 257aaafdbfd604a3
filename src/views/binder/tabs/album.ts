import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import type { Player } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, type Box, centred, inset, middle } from '../../../ui/box';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { across, atMost, columns, REST, rows } from '../../../ui/layout';
import { isGiant } from '../../battle/assets';
import { sentences } from '../../battle/words';
import type { Page, Screen } from '../binder';
import { addCreature, addKind, addPortrait, kindWords, silhouette } from '../../monstrinho';

type Acquaintance = 'unknown' | 'seen' | 'caught';

const SPECIES_IDS = Object.keys(MONSTRINHOMON.species);
const STICKER = { width: 24, height: 27 };
const LARGE_STICKER = { width: 44, height: 44 };
/** The sheet has this much on the smallest view, and a third of what a taller one adds. */
const LEAST = { sheet: 117, body: 172 };
/** A boss is twice a sticker's size, so only its face shows: the top of its middle, unless it is said here. */
const FACE = 22;
const FACES: Readonly<Partial<Record<string, Box>>> = {
  touraco: box(25, 15, FACE, FACE),
  ratazao: box(21, 6, FACE, FACE),
  cucaldeira: box(21, 6, FACE, FACE),
  fornalhao: box(14, 7, FACE, FACE),
};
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
  const places = regions.map((region) => t(lookUp(MONSTRINHOMON.regions, region).name));
  return {
    known,
    isFull,
    names: names.map((name, stage) => (isFull || (known === 'seen' && stage === 0) ? t(name) : NO_NAME)),
    line: isFull ? t(album) : t(known === 'seen' ? 'courtyard.seenLine' : 'courtyard.unknownLine'),
    home: `${t(habitat)}\n${places.join(', ')}`,
  };
}

function describe(page: Page, sheet: Box, id: string): void {
  const { scene, details, owner } = page;
  const { known, names, line, home } = entryOf(owner.player, id);
  const isBig = isGiant({ monsterId: id });
  const [looks, notes] = columns(inset(sheet, 8), [{ share: 244 }, { share: 128 }], 5);
  const [kind, text, status] = rows(notes, [17, REST, 10]);
  details.clear();
  across(looks, names, 2, names.length > 1 ? Math.floor(looks.width / 3) : looks.width).forEach(
    ([name, area], stage) => {
      const [slot, plate] = isBig ? columns(inset(area, 0, -3), [REST, 104]) : rows(area, [REST, 14], 1);
      const art = artFor(`species-${id}:${id}/${stage}/idle`);
      addPortrait(scene, details, slot, art, name === NO_NAME ? silhouette : undefined);
      details.label(plate, name, {
        size: isBig ? 'title' : 'body',
        colour: 'darkRed',
        align: 'centre',
        valign: 'middle',
      });
    },
  );
  addKind(details, kind.x - 2, kind.y, lookUp(MONSTRINHOMON.species, id));
  details.label(text, line, { valign: 'middle' });
  details.label(inset(status, 3, 0), t(`courtyard.${known}`), { size: 'small', colour: 'darkBlue', align: 'right' });
  page.hint(home);
}

function addEntry(page: Page, sheet: Box, area: Box, id: string): void {
  const { scene, owner } = page;
  const { known, isFull, names, line, home } = entryOf(owner.player, id);
  const look = { monsterId: id, level: 1 };
  const number = String(SPECIES_IDS.indexOf(id) + 1);
  const title = `${number}. ${known === 'unknown' ? '' : `${at(names, 0)}. `}${t(`courtyard.${known}`)}.`;
  const { face } = page.button({
    id: `species-${id}`,
    box: area,
    skin: 'card',
    spoken: sentences(title, kindWords(lookUp(MONSTRINHOMON.species, id)), line, home),
    sound: null,
    onFocus: () => describe(page, sheet, id),
    onPress: () => known !== 'unknown' && page.flair.cry(look),
  });
  const isNumbered = area.height >= STICKER.height + 10;
  const { y } = atMost(area, { height: STICKER.height + (isNumbered ? 10 : 0) });
  if (isNumbered)
    face.add(
      new Label(scene, box(area.x, y + 24, area.width, 10), number, {
        size: 'small',
        colour: 'faded',
        align: 'centre',
      }),
    );
  // A silhouette of a face alone would be a blot.
  if (isGiant(look) && known === 'unknown') return void face.add(addIcon(scene, middle(area).x, y + 13, 'ui:lock'));
  face.add(
    addCreature(scene, middle(area).x, y + 24, artFor(`smalls:${id}/small/idle`), (sprite) => {
      if (known === 'unknown') silhouette(sprite);
      else if (!isFull) sprite.stop().setAlpha(0.45);
      if (!isGiant(look)) return;
      const cut = FACES[id] ?? centred(Math.floor(sprite.width / 2), 6, FACE, FACE);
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
    const { seen, caught } = page.owner.player.album;
    const tally = t('courtyard.tally', { seen: seen.length, caught: caught.length, all: SPECIES_IDS.length });
    const { body, tabs } = page.frame;
    const [, room] = columns(tabs, [82, REST]);
    page.layer.label(room, tally, { outlined: true, align: 'centre', valign: 'middle' });
    const [stickers, sheet] = rows(body, [REST, LEAST.sheet + Math.floor((body.height - LEAST.body) / 3)], 1);
    page.layer.panel(sheet);
    addGrid(page.layer, {
      id: 'album',
      area: stickers,
      cell: STICKER,
      most: LARGE_STICKER,
      gap: 0,
      items: SPECIES_IDS,
      idOf: (id) => `species-${id}`,
      startAt: SPECIES_IDS.indexOf(caught.at(-1) ?? ''),
      draw: (id, area) => addEntry(page, sheet, area, id),
      drawEmpty: (area) => page.drawEmpty(area),
    }).focus();
  }
}
