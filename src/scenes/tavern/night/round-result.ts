import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import { isFinished, isNightOver, scoreOf, type MatchOutcome } from '../../../rules/tavern';
import { addBurst } from '../../../ui/art';
import { centred, inset, middle } from '../../../ui/box';
import type { ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { columns, REST } from '../../../ui/layout';
import { bands, WIDTH } from '../parts/layout';
import type { TavernScreen } from '../screen';
import { addTrack, latestOnTrack, TRACK_WIDTH } from './track';
import { scoreWords } from './words';

const BURST_MS = 500;

/** Under a night's result: the mug that was won or the candle that went out, and what is left to do. */
export function addRoundResult(screen: TavernScreen, layer: Layer, outcome: MatchOutcome, counted: boolean): void {
  const { night, bout } = screen;
  const score = scoreOf(night);
  const won = outcome !== 'lost';
  const area = centred(ROOM.centreX, bands().footer.y - 33, WIDTH, 30);
  const [track, rest] = columns(inset(area, 10, 2), [TRACK_WIDTH, REST], 8);
  const toGo = t('bew.night.toGo', { count: BEW.night.wins - score.wins });
  const ending = t(isFinished(score, BEW) ? 'bew.night.finished' : 'bew.night.out');
  const news = [
    outcome === 'drawn' && t('bew.night.drawWins'),
    isNightOver(night, BEW) ? ending : toGo,
    bout.night?.rewbs && `+${t('bew.price', { price: bout.night.rewbs })}`,
  ].filter(Boolean);
  const { y } = middle(track);
  layer.panel(area, 'dark');
  addTrack(layer, track.x, y, score);
  layer.label(rest, news.join(' '), {
    outlined: true,
    colour: won ? 'lime' : 'cream',
    align: 'centre',
    valign: 'middle',
  });
  if (counted) return;
  announce(`${scoreWords(score)} ${news.join(' ')}`);
  const burst = won ? 'bew-cards:fx/critical' : 'bew-cards:fx/poof';
  screen.time.delayedCall(BURST_MS, () => layer.add(addBurst(screen, track.x + latestOnTrack(score, won), y, burst)));
}

export function nightOnward(screen: TavernScreen): Omit<ButtonOptions, 'box'> {
  return {
    id: 'next-round',
    skin: 'go',
    icon: 'bew-cards:night/moon',
    label: t(isNightOver(screen.night, BEW) ? 'bew.night.toEnd' : 'bew.night.nextRound'),
    onPress: () => screen.act({ type: 'resumeNight' }),
  };
}
