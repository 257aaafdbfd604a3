import { t } from '../../../platform/language';
import { Side, viewAt, type BattleView } from '../../../rules/bew';
import { at, sum } from '../../../rules/common/lists';
import { Bar } from '../../../ui/bar';
import { box, inset, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { columns, REST } from '../../../ui/layout';
import { artFor } from '../../../ui/art-name';
import { badge } from '../../../views/bew/pictures';
import { Detail } from '../parts/detail';
import { addHeader, wholeBands } from '../parts/layout';
import type { TavernScreen } from '../screen';
import { seatsOf } from './bout';
import { endOfHeadline, momentsUpTo } from './headlines';
import { tell, type Moment } from './narration';

const ROW_HEIGHT = 24;
const GAUGE_WIDTH = 44;

function lifeShare({ sides }: BattleView, side: Side): number {
  const { bews } = sides[side];
  return sum(bews.map(({ life }) => life)) / sum(bews.map(({ stats }) => stats.rst));
}

function idOf({ index }: Moment): string {
  return `line-${index}`;
}

/** What has been seen of the match, a line at a time, with the life that each team had left. A press goes to that moment. */
export function showLogBook(screen: TavernScreen, last: number, close: (index: number) => void): void {
  const { bout, showing } = screen;
  const { log } = bout;
  const layer = screen.layer({ name: t('bew.log'), onBack: () => close(showing.index) });
  const detail = new Detail(screen);
  const moments = momentsUpTo(log, last, seatsOf(bout));
  const present = moments.findLastIndex(({ index }) => index <= showing.index);

  const addLine = (moment: Moment, row: Box): void => {
    const { title, why = '', icon = 'bew-cards:tool/duel', card } = tell(moment);
    const event = at(log, moment.index);
    const end = endOfHeadline(log, moment.index);
    const button = addButton(layer, {
      id: idOf(moment),
      box: row,
      skin: 'card',
      spoken: `${title}. ${why}`,
      previewFirst: true,
      onFocus: () => detail.note(title, why),
      onPress: () => close(end),
    });
    const [turn, picture, words, gauges] = columns(inset(row, 4, 2), [16, 22, REST, GAUGE_WIDTH], 2);
    const colour = !('bew' in event) ? 'brown' : event.bew.side === 0 ? 'darkBlue' : 'darkRed';
    const after = viewAt(log, end);
    button.face.add([
      new Label(screen, turn, event.turn > 0 ? String(event.turn) : '', { align: 'centre', valign: 'middle' }),
      new Label(screen, words, title, { colour, valign: 'middle' }),
      ...[...Side.values].map((side) => {
        const gauge = box(gauges.x, middle(gauges).y - 8 + side * 7, GAUGE_WIDTH, 6);
        return new Bar(screen, gauge, side === 0 ? 'blue' : 'salmon', lifeShare(after, side));
      }),
    ]);
    badge(button, middle(picture).x, middle(picture).y - 1, card ? artFor(`bew-cards:card/${card}/small`) : icon);
  };

  const { body } = wholeBands();
  addHeader(layer, t('bew.log'), 0);
  addGrid(layer, {
    id: 'lines',
    area: body,
    cell: { width: Math.ceil(body.width / 2) + 1, height: ROW_HEIGHT },
    most: { width: body.width, height: ROW_HEIGHT + 4 },
    gap: 1,
    items: moments,
    idOf,
    startAt: present,
    draw: addLine,
    drawEmpty: (row) => layer.panel(row, 'glass'),
  }).focus();
}
