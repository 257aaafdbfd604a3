import type { Game } from '../../../game/game';
import { t } from '../../../platform/language';
import { ROOM } from '../../../platform/view';
import type { Settings } from '../../../save/settings';
import { centred, type Box } from '../../../ui/box';
import { BUTTON_HEIGHT } from '../../../ui/button';
import type { Layer } from '../../../ui/layer';
import { addStepper, type StepperOptions } from '../../../ui/stepper';

const ROW = BUTTON_HEIGHT + 4;

export const YES_OR_NO = {
  values: [false, true],
  describe: (on: boolean): string => t(on ? 'shell.on' : 'shell.off'),
};

/** Settings in a column, one under the other. */
export class Rows {
  constructor(
    readonly layer: Layer,
    readonly game: Game,
    private top: number,
    private readonly width = 320,
  ) {}

  /** The place of the next row. */
  next(): Box {
    this.top += ROW;
    return centred(ROOM.centreX, this.top - ROW, this.width, BUTTON_HEIGHT);
  }

  add<Value>(row: Omit<StepperOptions<Value>, 'box'>): void {
    addStepper(this.layer, { ...row, box: this.next() });
  }

  setting<Name extends keyof Settings, Value extends Settings[Name]>(
    id: Name,
    row: Omit<StepperOptions<Value>, 'box' | 'id' | 'value' | 'onChange'> & { value?: Value },
  ): void {
    const { game } = this;
    const onChange = (next: Value): void => void game.dispatch({ type: 'configure', settings: { [id]: next } });
    this.add({ id, value: game.state.settings[id] as Value, ...row, onChange });
  }
}
