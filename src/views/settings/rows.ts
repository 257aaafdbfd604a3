import type { Game } from '../../game/game';
import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import type { Settings } from '../../save/settings';
import { BOARD } from '../../ui/board';
import { box, centred, type Box } from '../../ui/box';
import { BUTTON_HEIGHT } from '../../ui/button';
import type { Label } from '../../ui/label';
import type { Layer } from '../../ui/layer';
import { addStepper, type StepperOptions } from '../../ui/stepper';

const ROW = BUTTON_HEIGHT + 4;
const WIDTH = 320;
/** Beside the board's Back button. */
const HINT = box(BOARD.x + 120, BOARD.y + BOARD.height - 37, BOARD.width - 132, 28);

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

  constructor(
    readonly layer: Layer,
    readonly game: Game,
    private top: number,
  ) {}

  /** The place of the next row. */
  next(height = ROW): Box {
    this.top += height;
    return centred(ROOM.centreX, this.top - height, WIDTH, BUTTON_HEIGHT);
  }

  /** A line under the last row. */
  explain(words: string): void {
    const { x, y, width } = this.next(15);
    this.layer.label(box(x + 8, y - 3, width - 16, 13), words, { colour: 'faded' });
  }

  add<Value>({ hint = '', ...row }: Row<Value>): void {
    if (hint) this.hint ??= this.layer.label(HINT, '', { colour: 'faded', valign: 'middle' });
    addStepper(this.layer, { ...row, box: this.next(), onFocus: () => this.hint?.setWords(hint) });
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
