import { expect, test } from 'vitest';
import { PAD, type Layout } from '../../src/platform/input/bindings';
import { axisName, Pads } from '../../src/platform/input/pad';

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** Gives a function that reads the device so many milliseconds after the last reading. */
function device(mapping: '' | 'standard' = '') {
  const pads = new Pads();
  let nowMs = 0;
  return (axes: number[], { pressed = [] as number[], afterMs = 16, id = 'Pad' } = {}) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
    return [...pads.codesDown([{ id, index: 0, mapping, axes, buttons } as Gamepad], (nowMs += afterMs))];
  };
}

test('a standard pad counts from its first reading, with the left stick as the cross', () => {
  expect(device('standard')([-1, -1, 0, 0], { pressed: [0] })).toEqual([0, UP, LEFT]);
});

test('a pedal that rests at an end holds nothing, even after it has been pressed', () => {
  const read = device();
  for (const pedal of [-1, -1, -0.2, 0.1, 1, 0, -1]) expect(read([pedal, 0], { afterMs: 50 })).toEqual([]);
});

test('a stick that is tilted when the pad is first seen counts once it has been let go', () => {
  const read = device();
  expect([read([-1, 0]), read([0, 0], { afterMs: 300 }), read([-1, 0])]).toEqual([[], [], [LEFT]]);
});

test('a switch that is on from the start holds nothing until it has been off', () => {
  const read = device();
  const on = { pressed: [LEFT] };
  expect([read([], on), read([]), read([], on)]).toEqual([[], [], [LEFT]]);
});

test('what is learnt of one device is not believed of the next in its place', () => {
  const read = device();
  read([0, 0]);
  expect(read([-1, 0], { id: 'Pedals' })).toEqual([]);
});

test('a hat that comes as one axis is the cross', () => {
  const read = device();
  expect([0, 9 / 7, -1, -3 / 7, 1 / 7, 5 / 7, 1, 23 / 7].map((hat) => read([0, 0, hat]))).toEqual([
    [],
    [],
    [UP],
    [RIGHT],
    [DOWN],
    [LEFT],
    [LEFT, UP],
    [],
  ]);
});

test('each end of any other axis has a code and a name of its own', () => {
  const read = device('standard');
  const codes = [...read([0, 0, -1, 0]), ...read([0, 0, 1, 0]), ...read([0, 0, 0, 1])];
  expect([...codes, 4].map(axisName)).toEqual(['3-', '3+', '4+', undefined]);
});

test('a direction that is moved to another button leaves the cross to the menus', () => {
  const layout: Layout<number> = Object.create(PAD);
  layout.chosen = layout.withChoice('left', 4);
  expect([4, LEFT].map((code) => layout.bindingOf(code))).toEqual([
    { button: 'left', commands: ['left'] },
    { commands: ['left'] },
  ]);
});
