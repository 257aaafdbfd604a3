import type Phaser from 'phaser';
import { t } from '../../platform/language';
import { starsOf } from '../../rules/campaign/campaign';
import { firstMorning, KINGDOM, morningsOf } from '../../rules/campaign/pack';
import { addIcon } from '../../ui/art';
import { box, inset, middle, type Box } from '../../ui/box';
import { addButton } from '../../ui/button';
import { Label } from '../../ui/label';
import type { Layer } from '../../ui/layer';
import { atMost, columns, REST, rows } from '../../ui/layout';
import { cut, lettered } from '../../ui/lettering';
import { morningAhead } from '../../views/kingdom/morning-ahead';
import { addPicture } from '../../views/packs/picture';
import { THUMBNAIL, type Entry } from './entries';
import { addEdge, addGlimpse } from './scenery';

const STARS_WIDTH = 62;
/** What the smallest letters take at most, so that any title fits its line. */
const LETTER_WIDTH = 6;
/** A pack with no picture of its own shows the part of the kingdom that its first morning is like. */
const CASTLE = [128, 84] as const;
const GLIMPSES: Partial<Record<string, readonly [number, number]>> = {
  meadow: [116, 192],
  town: [262, 92],
  marsh: [350, 170],
  mountain: [428, 66],
};

function addThumbnail(scene: Phaser.Scene, { pack, thumbnail }: Entry, area: Box): Phaser.GameObjects.GameObject {
  if (!pack) return addIcon(scene, middle(area).x, middle(area).y, 'ui:lock');
  if (thumbnail) return addPicture(scene, thumbnail, area);
  const corner = pack.picture === KINGDOM ? CASTLE : GLIMPSES[firstMorning(pack).region];
  return addGlimpse(scene, 'kingdom:room', corner ?? CASTLE, area);
}

function noteOn({ kind, pack, campaign }: Entry): string {
  if (!pack) return t(kind === 'absent' ? 'roads.absent' : 'roads.damaged');
  if (campaign) return morningAhead(campaign, pack);
  return t(kind === 'served' ? 'roads.served' : 'roads.fresh', { count: morningsOf(pack).length });
}

export function addCard(layer: Layer, entry: Entry, area: Box, onPress: () => void): void {
  const { scene } = layer;
  const { id, title, pack, campaign } = entry;
  const stars = pack && campaign ? starsOf(campaign, pack) : 0;
  const note = noteOn(entry);
  const spoken = [title, note, ...(pack ? [t('shell.stars', { count: stars })] : [])].join(', ');
  const { face } = addButton(layer, { id: `pack-${id}`, box: area, skin: 'card', spoken, onPress });
  const inside = inset({ ...area, height: area.height - 2 }, 6, 0);
  const [picture, words, tally] = columns(inside, [THUMBNAIL.width, REST, pack ? STARS_WIDTH : 0], 6);
  const [first, second] = rows(atMost(words, { height: 32 }), [16, 16]);
  const fitted = (text: string): string => cut(text, Math.floor(words.width / LETTER_WIDTH));
  face.add([
    addEdge(scene, atMost(picture, THUMBNAIL)),
    addThumbnail(scene, entry, atMost(picture, THUMBNAIL)),
    new Label(scene, first, fitted(lettered(title) || lettered(id)), {
      size: 'title',
      colour: 'ink',
      valign: 'middle',
    }),
    new Label(scene, second, fitted(note), { colour: pack ? 'darkBlue' : 'faded', valign: 'middle' }),
  ]);
  if (!pack) return;
  const { y } = middle(tally);
  face.add([
    addIcon(scene, tally.x + 7, y, stars > 0 ? 'ui:star/full' : 'ui:star/empty'),
    new Label(scene, box(tally.x + 16, y - 7, tally.width - 14, 14), `${stars}/${morningsOf(pack).length * 5}`),
  ]);
}
