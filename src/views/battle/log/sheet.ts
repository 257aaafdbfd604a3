import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { addBackButton, addBoard, boardArea, boardParts } from '../../../ui/board';
import { box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Layer } from '../../../ui/layer';
import { columns, REST } from '../../../ui/layout';
import type { GameScene } from '../../scene/game-scene';
import type { LogLine } from './log';

const LARGEST = { width: 460, height: 270 };
const LINE_HEIGHT = 14;

/** A page is a round, or as much of one as fits. */
function paged(lines: readonly LogLine[], most: number): LogLine[][] {
  const pages: LogLine[][] = [];
  for (const line of lines) {
    const page = pages.at(-1);
    if (page && page.length < most && at(page, 0).round === line.round) page.push(line);
    else pages.push([line]);
  }
  return pages;
}

/** Opens on the last round that has been played. */
export function openLog(scene: GameScene, lines: readonly LogLine[], onClosed: () => void): void {
  const close = (): void => {
    layer.destroy();
    onClosed();
  };
  const layer: Layer = new Layer(scene, { name: t('battle.log.name'), shade: true, onBack: close });
  const board = boardArea(LARGEST);
  const { body, foot } = boardParts(board);
  const pages = paged(lines, Math.floor(body.height / LINE_HEIGHT));
  const [, earlier, place, later] = columns(foot, [REST, 32, 96, 32], 2);

  const draw = (index: number): void => {
    const page = at(pages, index);
    const round = t('battle.log.round', { round: at(page, 0).round });
    layer.clear();
    addBoard(layer, board, t('battle.log.name'));
    page.forEach(({ side, words }, row) => {
      const y = body.y + row * LINE_HEIGHT;
      const isOurs = side === 'players';
      layer.icon(body.x + 5, y + 7, isOurs ? 'ui:arrow/right' : 'ui:arrow/left');
      const style = { colour: isOurs ? 'darkBlue' : 'darkRed', valign: 'middle' } as const;
      layer.label(box(body.x + 14, y, body.width - 14, LINE_HEIGHT), words, style);
    });
    layer.label(place, round, { colour: 'ink', align: 'centre', valign: 'middle' });
    for (const [id, area, step] of [
      ['earlier', earlier, -1],
      ['later', later, 1],
    ] as const) {
      addButton(layer, {
        id,
        box: area,
        icon: step < 0 ? 'ui:arrow/left' : 'ui:arrow/right',
        spoken: t(`battle.log.${id}`),
        sound: 'tick',
        repeats: true,
        disabled: !pages[index + step],
        onPress: () => draw(index + step),
      });
    }
    addBackButton(layer, board);
    announce([`${round}.`, ...page.map(({ words }) => words)].join(' '));
  };
  const lastPlayed = pages.findLastIndex((page) => page.some(({ isPrelude }) => !isPrelude));
  draw(lastPlayed < 0 ? pages.length - 1 : lastPlayed);
  layer.focus('earlier');
}
