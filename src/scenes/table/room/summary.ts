import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { activeMonster, attendanceOf, type Visit, visitOf } from '../../../rules/table';
import { box, type Box, centred, inset } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Layer } from '../../../ui/layer';
import { MAX_SEATS } from '../../../rules/monstrinhomon';
import { portraitArt } from '../../../views/battle/assets';
import { addCreature } from '../../../views/monstrinho';
import type { TableScreen } from '../screen';
import { fileSitting } from '../panel/backup';
import { openPanel } from '../panel/panel';
import { childName } from '../names';
import { tallies, visitWords } from '../words';
import { addNameCard, layTable, LEVELS, type Seat } from './seats';

const CARD_HEIGHT = 62;
const MOST_SHOWN = 3;
const MEDAL_Y = 113;

function addDeeds(layer: Layer, { card }: Seat, visit: Visit): void {
  const deeds = tallies(visit);
  if (deeds.length === 0) {
    const room = box(card.x + 4, card.y + 19, card.width - 8, card.height - 24);
    layer.label(room, t('table.came'), { size: 'small', colour: 'white', align: 'centre', valign: 'middle' });
  }
  deeds.slice(0, MOST_SHOWN).forEach(({ icon, count, words }, line) => {
    const y = card.y + 19 + line * 13;
    const isRoomy = card.width > 76;
    const left = isRoomy ? card.x + 4 : card.x + Math.floor(card.width / 2) - 17;
    layer.icon(left + 6, y + 6, icon);
    const room = box(left + 14, y, card.x + card.width - left - 17, 13);
    layer.label(room, isRoomy ? words : String(count), {
      size: isRoomy ? 'small' : 'body',
      colour: 'white',
      valign: 'middle',
    });
  });
}

function addPrizes(
  screen: TableScreen,
  layer: Layer,
  { child, x }: Seat,
  { medal, catches }: Visit,
  delay: number | null,
): void {
  const { scene, flair } = screen;
  const friends = [activeMonster(screen.group, child), ...catches].slice(0, MOST_SHOWN);
  friends.forEach((look, index) =>
    layer.add(addCreature(scene, x + (index * 2 + 1 - friends.length) * 10, LEVELS.cloth + 2, portraitArt(look))),
  );
  const prize = layer.icon(x, MEDAL_Y, medal ? `table:medal/${medal}` : 'table:objective/heart');
  if (delay === null || flair.gentle) return;
  prize.setVisible(false);
  void scene.pace.wait(delay).then(() => {
    flair.confetti({ x, y: MEDAL_Y }, layer);
    return scene.pace.run(
      400,
      (share) => prize.setVisible(true).setY(MEDAL_Y - Math.round(30 * (1 - share))),
      'Bounce.easeOut',
    );
  });
}

/** The end of a sitting, for the children: medals, catches and levels. More than six are shown six at a time. */
export function showSummary(screen: TableScreen, again: boolean): void {
  const { scene, group } = screen;
  const sitting = group.currentSession;
  if (!sitting) return;
  const everyone = group.players.filter(({ id }) => attendanceOf(sitting, id));
  if (!again) screen.summaryPage = 0;
  const first = everyone.length > MAX_SEATS ? screen.summaryPage * MAX_SEATS : 0;
  const seats = layTable(screen, everyone.slice(first, first + MAX_SEATS), CARD_HEIGHT, true);
  const layer = new Layer(scene, { name: t('table.wellPlayed'), guardMs: 400 });
  const lines = seats.flatMap((seat, index) => {
    const whole = visitOf(sitting, seat.child.id, TABLE);
    if (!whole) return [];
    const visit = group.config.hidesScores ? { ...whole, points: 0, medal: null } : whole;
    addNameCard(screen, layer, seat);
    addDeeds(layer, seat, visit);
    addPrizes(screen, layer, seat, visit, again ? null : 300 + index * 280);
    return `${childName(group, seat.child)}: ${visitWords(visit)}.`;
  });
  const ribbon = box(view.left + 4, view.top + 4, 200, BUTTON_HEIGHT);
  layer.panel(ribbon, 'ribbon');
  layer.label(inset(ribbon, 4, 3), t('table.wellPlayed'), { size: 'title', outlined: true, align: 'centre' });
  announce(lines.join(' '));
  if (!again) {
    screen.flair.sound('summary');
    screen.say(t('table.wellPlayed'));
  }

  const y = Math.min(view.bottom - BUTTON_HEIGHT - 3, 284);
  const hasOthers = everyone.length > MAX_SEATS;
  const place = (step: number): Box => centred(ROOM.centreX + step * 130 + (hasOthers ? 0 : 65), y, 126, BUTTON_HEIGHT);
  const finish = (): void => {
    fileSitting(screen);
  };
  const turnPage = (): void => {
    screen.summaryPage = 1 - screen.summaryPage;
    screen.refresh();
  };
  addButton(layer, {
    id: 'finish',
    box: place(0),
    label: t('table.finish'),
    icon: 'table:flag',
    skin: 'go',
    onPress: finish,
  });
  addButton(layer, {
    id: 'panel',
    box: place(-1),
    label: t('table.notes'),
    icon: 'table:chart',
    onPress: () => openPanel(screen),
  });
  if (hasOthers)
    addButton(layer, {
      id: 'others',
      box: place(1),
      label: t('table.others'),
      icon: 'table:children',
      onPress: turnPage,
    });
}
