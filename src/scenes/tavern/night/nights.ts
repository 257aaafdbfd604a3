import { BEW } from '../../../content/bew';
import { locale, t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { TEAM_SIZE } from '../../../rules/bew';
import { isFinished, recordOf, scoreOf } from '../../../rules/tavern';
import type { Art } from '../../../ui/art';
import { box, inset, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { across } from '../../../ui/layout';
import { addLineUp, badge, hop } from '../../../views/bew/pictures';
import { addFooter, addHeader, addNews, addWallet, bands } from '../parts/layout';
import type { RoomNamed, TavernScreen } from '../screen';
import { nightInHand, sitDown } from './begin';
import { numberOfDay, weekUpTo } from './calendar';
import { offerNight } from './invitation';
import { nightName, recordWords, resultWords, scoreWords } from './words';

const DAY_HEIGHT = 60;
const RULES_HEIGHT = 28;

function addDay(screen: TavernScreen, layer: Layer, day: Date, tile: Box, isToday: boolean): void {
  const number = numberOfDay(day);
  const record = recordOf(screen.tavern, number);
  const isInHand = nightInHand(screen)?.number === number;
  const button = addButton(layer, {
    id: `day-${number}`,
    box: tile,
    skin: isToday ? 'card' : 'plain',
    spoken: recordWords(screen.tavern, number),
    onPress: () => void sitDown(screen, number),
  });
  const style = { align: 'centre', outlined: !isToday } as const;
  const line = (top: number): Box => box(tile.x + 2, tile.y + top, tile.width - 4, 14);
  const weekday = day.toLocaleDateString(locale(), { weekday: 'short' }).replace('.', '');
  button.face.add([
    new Label(screen, line(3), isToday ? t('bew.night.today') : `${weekday} ${day.getDate()}`, style),
    new Label(screen, line(42), record ? `${record.wins}/${BEW.night.wins}` : '', style),
  ]);
  const { x } = middle(tile);
  if (record && isFinished(record, BEW)) {
    badge(button, x, tile.y + 30, 'bew-cards:tool/ladder');
    if (record.losses === 0) for (const side of [-15, 15]) badge(button, x + side, tile.y + 30, 'ui:star/full');
  } else {
    const art = isInHand ? 'candle' : record ? 'mug' : 'moon';
    badge(button, x, tile.y + (record ? 30 : 35), `bew-cards:night/${art}`);
  }
}

/** The whole game in three pictures. */
function addRules(layer: Layer, area: Box): void {
  const rules: [Art, string][] = [
    ['bew-cards:tool/shop', t('bew.night.ruleDraft')],
    ['bew-cards:night/mug', t('bew.night.ruleWins', { wins: BEW.night.wins, lives: BEW.night.lives })],
    ['bew-cards:tool/ladder', t('bew.night.rulePrize')],
  ];
  layer.panel(area, 'dark');
  for (const [[icon, words], cell] of across(inset(area, 6, 2), rules, 2)) {
    layer.icon(cell.x + 9, middle(cell).y, icon);
    const room = { ...cell, x: cell.x + 20, width: cell.width - 20 };
    layer.label(room, words, { size: 'small', outlined: true, colour: 'cream', valign: 'middle' });
  }
}

function addBestTeam({ tavern: { bestNight } }: TavernScreen, layer: Layer): void {
  if (bestNight) {
    const bewIds = bestNight.team.bews.map(({ bewId }) => bewId);
    return void addLineUp(layer, bewIds, 234);
  }
  for (let place = 0; place < TEAM_SIZE; place++) {
    const x = ROOM.centreX + (2 * place - TEAM_SIZE + 1) * 32;
    layer.icon(x, 228, 'bew-cards:base');
    hop(layer.icon(x, 218, 'bew-cards:type/MI'), -1, place * 110);
  }
}

function newsOf(screen: TavernScreen, invited: number | undefined): [Art, string] {
  const { bestNight } = screen.tavern;
  const night = nightInHand(screen);
  if (invited) return ['bew-cards:tool/code', recordWords(screen.tavern, invited)];
  // An unwatched match is in the score already.
  if (night)
    return ['bew-cards:night/candle', `${nightName(night.number)}. ${night.match ? '' : scoreWords(scoreOf(night))}`];
  if (!bestNight) return ['bew-cards:night/moon', t('bew.night.sameForAll')];
  return ['bew-cards:tool/ladder', `${t('bew.night.best')} ${resultWords(bestNight)}`];
}

/** The week's nights with their results, the best team yet, and the way to any other night. */
export function showNights(screen: TavernScreen, { invited }: RoomNamed<'nights'>): void {
  const layer = screen.layer({
    name: t('bew.night'),
    guardMs: 300,
    onBack: () => screen.go({ name: 'hall' }, 'night'),
  });
  const { body } = bands();
  const week = weekUpTo(Date.now());
  const tonight = numberOfDay(new Date(Date.now()));
  const inHand = nightInHand(screen)?.number;
  const next = invited ?? inHand ?? tonight;
  addHeader(layer, t('bew.night'));
  addWallet(layer, screen);
  for (const [day, tile] of across({ ...body, y: body.y + 2, height: DAY_HEIGHT }, week, 3))
    addDay(screen, layer, day, tile, numberOfDay(day) === tonight);
  addRules(layer, { ...body, y: body.y + DAY_HEIGHT + 5, height: RULES_HEIGHT });
  addBestTeam(screen, layer);
  addNews(layer, ...newsOf(screen, invited));
  addFooter(layer, [
    {
      id: 'friend',
      icon: 'bew-cards:tool/code',
      label: t('bew.night.friend'),
      onPress: () => offerNight(screen, next),
    },
    {
      id: 'any-night',
      icon: 'bew-cards:type/FO',
      label: t('bew.night.any'),
      onPress: () => void sitDown(screen, null),
    },
    {
      id: 'next',
      skin: 'go',
      icon: 'bew-cards:night/moon',
      label: t(next === inHand ? 'bew.night.goOn' : next === tonight ? 'bew.night.playTonight' : 'bew.night.playThis'),
      onPress: () => void sitDown(screen, next),
    },
  ]);
  layer.focus('next');
}
