import type { Game } from '../../game/game';
import { t } from '../../platform/language';
import { clamp } from '../../rules/common/lists';
import type { Settings } from '../../save/settings';
import { box, inset, type Box } from '../../ui/box';
import { BUTTON_HEIGHT } from '../../ui/button';
import type { Label } from '../../ui/label';
import type { Layer } from '../../ui/layer';
import { columns, REST } from '../../ui/layout';
import { addStepper, type StepperOptions } from '../../ui/stepper';

const ROW = { least: BUTTON_HEIGHT + 4, most: BUTTON_HEIGHT + 10 };
const MOST_ROWS = 5;
/** From this size on, each row's hint is under it. */
const ROOMY = { width: 440, height: 200 };

type Row<Value> = Omit<StepperOptions<Value>, 'box'> & {
  /** Shown while the row has the focus. */
  hint?: string;
};

export const YES_OR_NO = {
  values: [false, true],
  describe: (on: boolean): string => t(on ? 'shell.on' : 'shell.off'),
};

/** Settings in a column, one under the other. */
export class Rows {
  private hint: Label | undefined;
  private readonly column: Box;
  private readonly pitch: number;
  private top: number;

  /** `foot` is the row of the board's Back button, beside which the hints go when there is little room. */
  constructor(
    readonly layer: Layer,
    readonly game: Game,
    readonly area: Box,
    readonly foot: Box,
  ) {
    this.column = inset(area, 22, 0);
    this.pitch = clamp(Math.floor(area.height / MOST_ROWS), ROW.least, ROW.most);
    this.top = area.y + 5;
  }

  /** The place of the next row. */
  next(height = this.pitch): Box {
    this.top += height;
    return { ...this.column, y: this.top - height, height: BUTTON_HEIGHT };
  }

  /** A line under the last row. */
  explain(words: string): void {
    const { x, y, width } = this.next(15);
    const top = y - this.pitch + BUTTON_HEIGHT + 1;
    this.layer.label(box(x + 8, top, width - 16, 14 + this.pitch - ROW.least), words, { colour: 'faded' });
  }

  add<Value>({ hint = '', ...row }: Row<Value>): void {
    const isRoomy = this.area.width >= ROOMY.width && this.area.height >= ROOMY.height;
    const [, beside] = columns(inset(this.foot, 0, -2), [108, REST]);
    if (hint && !isRoomy) this.hint ??= this.layer.label(beside, '', { colour: 'faded', valign: 'middle' });
    addStepper(this.layer, { ...row, box: this.next(), onFocus: () => this.hint?.setWords(hint) });
    if (hint && isRoomy) this.explain(hint);
  }

  setting<Name extends keyof Settings, Value extends Settings[Name]>(
    id: Name,
    row: Omit<Row<Value>, 'id' | 'value' | 'onChange'> & { value?: Value },
  ): void {
    const { game } = this;
    const onChange = (next: Value): void => void game.dispatch({ type: 'configure', settings: { [id]: next } });
    this.add({ id, value: game.state.settings[id] as Value, ...row, onChange });
  }
}
