import type Phaser from 'phaser';
import { KEYS, PAD, RETRY_KEY, RETRY_PAD_BUTTON } from '../../../platform/input/bindings';
import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { view } from '../../../platform/screen';
import type { Stop } from '../../../rules/campaign/pack';
import { show } from '../../../ui/art';
import { box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { nameOfKey } from '../../../ui/key-name';
import type { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { medalsOf, secondsWords } from '../../../views/kingdom/stops';
import type { Sight } from '../../../views/road/sight';
import { besideThePurse } from '../hud/hud';

const AGAIN_WIDTH = 92;
/** The last three seconds of a medal tick. */
const HURRY_TICKS = 180;

/** With the key or the pad's button that does the same, unless the player has given that another use. */
function againWords(): string {
  const again = t('road.again');
  if (input.device === 'keys' && KEYS.bindingOf(RETRY_KEY)?.retries) return `${again} · ${nameOfKey(RETRY_KEY)}`;
  return input.device === 'pad' && PAD.bindingOf(RETRY_PAD_BUTTON)?.retries ? `${again} · Select` : again;
}

/** The time so far, the best medal that can still be won, and the button that starts again. */
export class ErrandClock {
  private readonly time: Label;
  private readonly mark: Label;
  private readonly medal: Phaser.GameObjects.Sprite;
  private readonly medals: ReturnType<typeof medalsOf>;
  private shownTick = -1;
  private secondsLeft = Infinity;

  constructor(
    private readonly sight: Sight,
    errand: Stop,
    onAgain: () => void,
  ) {
    const { scene } = sight;
    const layer = new Layer(scene, { passive: true });
    const area = besideThePurse();
    const { x, y } = area;
    this.medals = medalsOf(errand);
    layer.panel({ ...area, width: this.medals.length > 0 ? area.width : 72 }, 'glass');
    layer.icon(x + 11, y + 12, 'kingdom:clock');
    this.time = layer.label(box(x + 19, y + 3, 50, 16), '', { size: 'title', outlined: true });
    this.medal = layer.icon(x + 77, y + 12, 'kingdom:medal/gold').setVisible(this.medals.length > 0);
    this.mark = layer.label(box(x + 85, y + 4, 37, 15), '', { outlined: true, colour: 'cream', valign: 'middle' });
    const place = box(view.right - BUTTON_HEIGHT - AGAIN_WIDTH - 7, y, AGAIN_WIDTH, BUTTON_HEIGHT);
    const { label } = addButton(layer, { id: 'retry', box: place, label: againWords(), sound: null, onPress: onAgain });
    scene.own(input.deviceChanged.add(() => label.setWords(againWords())));
  }

  draw(): void {
    const { tick } = this.sight.road;
    if (tick === this.shownTick) return;
    this.shownTick = tick;
    const next = this.medals.findLast(({ ticks }) => tick <= ticks);
    const ticksLeft = next ? next.ticks - tick : Infinity;
    this.time.setWords(secondsWords(tick, { leastDecimals: 1 })).setColour(ticksLeft < HURRY_TICKS ? 'gold' : 'white');
    this.mark.setWords(next ? secondsWords(next.ticks) : '');
    show(this.medal, `kingdom:medal/${next?.medal ?? 'unwon'}`);
    const secondsLeft = Math.ceil(ticksLeft / 60);
    if (ticksLeft < HURRY_TICKS && secondsLeft === this.secondsLeft - 1) mixer.play('tick', { rate: 1.3 });
    this.secondsLeft = secondsLeft;
  }
}
