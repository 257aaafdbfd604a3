import { view } from '../../../platform/screen';
import { clamp } from '../../../rules/common/lists';
import { centred, inset, middle, type Box } from '../../../ui/box';
import type { Control } from '../../../ui/control';
import type { Layer } from '../../../ui/layer';
import { addFrame } from '../../../ui/panel';
import type { TavernScreen } from '../screen';

const WIDTH = 250;
const HEIGHT = 34;

/** Makes figures speak: a bubble explains each while it has the focus. */
export class Tips {
  private readonly above: Layer;

  constructor(
    screen: TavernScreen,
    private readonly layer: Layer,
  ) {
    this.above = screen.layer({ passive: true });
  }

  add(id: string, area: Box, words: string): void {
    const onChange = ({ focused }: Control): void => {
      this.above.clear();
      if (focused) this.show(area, words);
    };
    this.layer.control({ id, box: area, spoken: words, sound: null, onChange });
  }

  private show(area: Box, words: string): void {
    const { above } = this;
    const x = clamp(middle(area).x, view.left + 4 + WIDTH / 2, view.right - 4 - WIDTH / 2);
    const bubble = centred(x, area.y - HEIGHT - 2, WIDTH, HEIGHT);
    above.add(addFrame(above.scene, inset(area, -2), 'focus'));
    above.panel(bubble, 'bubble');
    above.icon(middle(area).x, area.y - 1, 'ui:bubble/tail');
    above.label(inset(bubble, 6, 2), words, { align: 'centre', valign: 'middle' });
  }
}
