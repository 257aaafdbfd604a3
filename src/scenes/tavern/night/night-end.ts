import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { ROOM } from '../../../platform/view';
import { isFinished, scoreOf, type Night } from '../../../rules/tavern';
import type { Art } from '../../../ui/art';
import { centred, inset, middle } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import { columns, REST, rows } from '../../../ui/layout';
import { addLarge, addLineUp, hop } from '../../../views/bew/pictures';
import { collectableName, collectableOf } from '../../../views/bew/words';
import { addFireworks } from '../parts/fireworks';
import { addFooter, addHeader, addNews, addWallet, bands } from '../parts/layout';
import type { TavernScreen } from '../screen';
import { sitDown } from './begin';
import { offerNight } from './invitation';
import { addTrack, TRACK_WIDTH } from './track';
import { nightName, resultWords, scoreWords } from './words';

function takingsOf({ taken, rewbs, won }: Night): [Art, string] {
  const paid = rewbs > 0 ? `+${t('bew.price', { price: rewbs })}` : '';
  if (taken) return ['ui:star/full', `${t('bew.bought', { name: collectableName(collectableOf(taken)) })} ${paid}`];
  return ['bew-cards:rewb', paid || t(won.includes(true) ? 'bew.night.paidBefore' : 'bew.night.noWins')];
}

/** How the night went, with the team that played it and what it brought home. */
export function showNightEnd(screen: TavernScreen): void {
  const { night, showing } = screen;
  const score = scoreOf(night);
  const finished = isFinished(score, BEW);
  const title = t(finished ? (score.losses === 0 ? 'bew.night.perfect' : 'bew.night.finished') : 'bew.night.out');
  const close = (): unknown => screen.act({ type: 'closeNight' });
  const layer = screen.layer({ name: title, guardMs: 400, onBack: close });
  addHeader(layer, title);
  addWallet(layer, screen);

  const plaque = centred(ROOM.centreX, bands().body.y + 8, 236, 72);
  const [picture, text] = columns(inset(plaque, 10, 8), [52, REST], 6);
  const [name, track, best] = rows(text, [16, 24, REST]);
  const style = { outlined: true, align: 'centre', valign: 'middle' } as const;
  const { x, y } = middle(picture);
  layer.panel(plaque, 'dark');
  if (night.taken) hop(layer.add(addLarge(screen, x, y + 24, collectableOf(night.taken))), 2);
  else layer.icon(x, y, 'bew-cards:night/window');
  layer.label(name, nightName(night.number), { ...style, colour: 'gold' });
  addTrack(layer, middle(track).x - Math.floor(TRACK_WIDTH / 2), middle(track).y, score);
  if (night.isBest) layer.label(best, t('bew.night.newBest'), { ...style, colour: 'lime' });
  else layer.label(best, resultWords(score), style);
  announce(`${title} ${scoreWords(score)}`);

  const bewIds = night.team.bews.map(({ bewId }) => bewId);
  addLineUp(layer, bewIds, 234).forEach((figure, slot) =>
    finished ? hop(figure, -1, slot * 110) : figure.play('faint'),
  );
  if (finished) addFireworks(layer);
  if (finished && !showing.counted) mixer.play('bewBell');
  showing.counted = true;
  addNews(layer, ...takingsOf(night));
  addFooter(layer, [
    {
      id: 'friend',
      icon: 'bew-cards:tool/code',
      label: t('bew.night.friend'),
      onPress: () => offerNight(screen, night.number),
    },
    {
      id: 'again',
      icon: 'bew-cards:tool/undo',
      label: t('bew.again'),
      onPress: () => void sitDown(screen, night.number),
    },
    { id: 'next', skin: 'go', icon: 'bew-cards:night/moon', label: t('bew.night.others'), onPress: close },
  ]);
  layer.focus('next');
}
