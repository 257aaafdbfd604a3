import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { ROOM } from '../../../platform/view';
import type { PhaseNamed } from '../../../rules/campaign/campaign';
import { timesBeaten, type Stop } from '../../../rules/campaign/pack';
import { hasEveryMedal } from '../../../rules/campaign/team-prizes';
import { ERRAND_STARS, isFasterRun } from '../../../rules/morning/record';
import { addBoard } from '../../../ui/board';
import { centred, inset, middle, type Box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Layer } from '../../../ui/layer';
import { across, columns, REST, rows } from '../../../ui/layout';
import { lineOf } from '../../../views/court/remarks';
import { medalsOf, secondsWords, titleOf } from '../../../views/kingdom/stops';
import type { GameScene } from '../../../views/scene/game-scene';

const BREATH_MS = 350;
const MEDAL_EVERY_MS = 260;
const PRIZE_HEIGHT = 13;
const MUSIC_UNDER = 0.4;

type Finish = PhaseNamed<'finished'>;

/** A time as a record holds it. No ticks stand for no run. */
function asRun(ticks: number): { stars: number; ticks: number } {
  return { stars: ticks > 0 ? ERRAND_STARS : 0, ticks };
}

function isBest({ ticks, bestBefore }: Finish): boolean {
  return isFasterRun({ ticks }, asRun(bestBefore));
}

function comparison(finish: Finish): string {
  const { ticks, bestBefore } = finish;
  if (bestBefore === 0) return t('road.firstTime');
  if (!isBest(finish)) return t('road.bestStands', { best: secondsWords(bestBefore) });
  return t('road.newBest', { by: secondsWords(bestBefore - ticks) });
}

/** What this run has won for the team. */
function prizeWords(errand: Stop, { ticks, bestBefore }: Finish): string[] {
  const winsDye = hasEveryMedal(errand, asRun(ticks)) && !hasEveryMedal(errand, asRun(bestBefore));
  return [...(bestBefore === 0 ? [t('road.wonEgg')] : []), ...(winsDye ? [t('road.wonDye')] : [])];
}

/** Those that this run has won for the first time drop in, one after another. */
async function addMedals(
  scene: GameScene,
  layer: Layer,
  area: Box,
  errand: Stop,
  finish: Finish,
  isNews: boolean,
): Promise<void> {
  const [before, now] = [timesBeaten(errand, asRun(finish.bestBefore)), timesBeaten(errand, asRun(finish.ticks))];
  const fresh = across(area, medalsOf(errand), 4, 76).flatMap(([mark, cell], index) => {
    const { x } = middle(cell);
    const wasWon = index < before;
    const isWon = wasWon || index < now;
    layer.panel(cell, 'slot');
    layer.icon(x, cell.y + 17, 'kingdom:medal/unwon').setScale(2);
    layer.label(centred(x, cell.y + 31, cell.width - 4, 13), secondsWords(mark.ticks), {
      align: 'centre',
      colour: isWon ? 'ink' : 'faded',
    });
    const medal = layer.icon(x, cell.y + 17, `kingdom:medal/${mark.medal}`).setScale(2);
    medal.setVisible(wasWon || (isWon && !isNews));
    return isWon && !medal.visible ? [medal] : [];
  });
  for (const [index, medal] of fresh.entries()) {
    await scene.pace.wait(MEDAL_EVERY_MS);
    const { x, y } = medal.setVisible(true);
    mixer.play('star', { rate: 1 + index / 5 });
    void scene.pace.run(MEDAL_EVERY_MS, (share) => medal.setY(Math.round(y - 12 * (1 - share))), 'Bounce.Out');
    const sparkle = layer.icon(x + 8, y - 8, 'effects:fx/sparkle');
    scene.time.delayedCall(400, () => sparkle.destroy());
  }
}

/** The time, against his best and the three to beat. `isNews` is false when it is only being drawn again. */
export async function showFinish(scene: GameScene, errand: Stop, onAgain: () => void, isNews: boolean): Promise<void> {
  const { game } = scene.app;
  const finish = game.phase('finished');
  if (isNews) await scene.pace.wait(BREATH_MS);
  mixer.duck(MUSIC_UNDER);
  if (isNews && isBest(finish)) mixer.play('fanfare');

  const layer = new Layer(scene, { name: titleOf(errand), shade: true, guardMs: 400 });
  const medalsHeight = errand.times.length > 0 ? 47 : 0;
  const prizes = prizeWords(errand, finish);
  const prizesHeight = prizes.length * PRIZE_HEIGHT;
  const more = medalsHeight + prizesHeight;
  const area = centred(ROOM.centreX, ROOM.centreY - 62 - (more >> 1), 288, 138 + more);
  const [, time, note, medals, prize, remark, foot] = rows(
    inset(area, 12, 10),
    [4, 18, 15, medalsHeight, prizesHeight, REST, BUTTON_HEIGHT],
    2,
  );
  addBoard(layer, area, titleOf(errand), 230);
  const figures = [secondsWords(finish.ticks, { leastDecimals: 1 }), comparison(finish)] as const;
  layer.label(time, figures[0], { size: 'title', colour: 'ink', align: 'centre', valign: 'middle' });
  layer.label(note, figures[1], { colour: isBest(finish) ? 'darkRed' : 'faded', align: 'centre' });
  layer.label(prize, prizes.join('\n'), { colour: 'darkGreen', align: 'centre', valign: 'middle' });
  const saved = finish.banked > 0 ? t('road.errandSavings', { count: finish.banked }) : '';
  const said = [`“${lineOf('greeting', game)}”`, saved].filter(Boolean).join('\n');
  layer.label(remark, said, { align: 'centre', valign: 'middle' });
  const won = medalsOf(errand)[timesBeaten(errand, asRun(finish.ticks)) - 1];
  announce([...figures, won && t(`road.medal.${won.medal}`), ...prizes, saved].filter(Boolean).join(' '));

  const [again, leave] = columns(foot, [100, REST], 6);
  addButton(layer, { id: 'again', box: again, label: t('road.again'), skin: 'go', onPress: onAgain });
  const onLeave = (): void => void game.dispatch({ type: 'leaveMorning' });
  addButton(layer, { id: 'courtyard', box: leave, label: t('shell.toCourtyard'), onPress: onLeave });
  await addMedals(scene, layer, medals, errand, finish, isNews);
}
