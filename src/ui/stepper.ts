import { mixer } from '../platform/mixer';
import { box, type Box } from './box';
import { addButton } from './button';
import type { Layer } from './layer';

export interface StepperOptions<Value> {
  id: string;
  box: Box;
  label: string;
  values: readonly Value[];
  value: Value;
  describe: (value: Value) => string;
  onChange: (value: Value) => void;
  onFocus?: () => void;
  /** Shows the value as a row of pips, and stops at the ends: for a volume. */
  gauge?: boolean;
}

const ARROW = 24;
const VALUE = 76;
const PIP = 7;

/** A named value between two arrows. Left and right change it; so does a press. */
export function addStepper<Value>(layer: Layer, options: StepperOptions<Value>): void {
  const { id, box: area, label, values, describe, gauge } = options;
  let index = Math.max(0, values.indexOf(options.value));
  const valueBox = box(area.x + area.width - ARROW - VALUE, area.y, VALUE, area.height - 2);

  const step = (direction: -1 | 1, wraps = !gauge): void => {
    const next = wraps ? (index + direction + values.length) % values.length : index + direction;
    const value = values[next];
    if (value === undefined) return mixer.play('refuse');
    index = next;
    draw();
    options.onChange(value);
    mixer.play('tick');
  };
  const row = addButton(layer, {
    id,
    box: area,
    skin: 'card',
    sound: null,
    repeats: true,
    onStep: step,
    onFocus: options.onFocus,
    onPress: () => step(1, true),
  });
  layer.label(box(area.x + 8, area.y, valueBox.x - ARROW - area.x - 8, area.height - 2), label, { valign: 'middle' });
  const shown = layer.label(valueBox, '', { align: 'centre', valign: 'middle', colour: 'darkBlue' });
  const pips = values.slice(gauge ? 1 : values.length).map((_, pip, all) => {
    const left = valueBox.x + Math.floor((VALUE - all.length * PIP) / 2);
    return layer.icon(left + pip * PIP + 3, area.y + area.height / 2 - 1, 'ui:pip/off');
  });

  for (const direction of [-1, 1] as const) {
    const arrow = box(direction < 0 ? valueBox.x - ARROW : valueBox.x + VALUE, area.y, ARROW, area.height);
    layer.icon(arrow.x + ARROW / 2, area.y + area.height / 2 - 1, direction < 0 ? 'ui:arrow/left' : 'ui:arrow/right');
    const { element } = layer.control({
      id: `${id}${direction < 0 ? '-less' : '-more'}`,
      box: arrow,
      spoken: `${label} ${direction < 0 ? '−' : '+'}`,
      sound: null,
      repeats: true,
      onFocus: () => row.control.focus(),
      onPress: () => step(direction),
    });
    element.tabIndex = -1;
  }

  function draw(): void {
    const words = describe(values[index] ?? options.value);
    shown.setWords(gauge ? '' : words);
    pips.forEach((pip, place) => pip.setFrame(place < index ? 'pip/on' : 'pip/off'));
    row.control.setSpoken(`${label}: ${words}`);
  }
  draw();
}
