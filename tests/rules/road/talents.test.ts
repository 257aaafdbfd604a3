import { expect, test } from 'vitest';
import { roadFrom } from './road-from';

/** The same play with a talent and without. */
const withAndWithout = (talent, picture, play, sketch = {}) =>
  [talent, null].map((lent) => play(roadFrom(picture, { ...sketch, talent: lent })));

test('Guerreiro blocks one theft between fountains', () => {
  const road = roadFrom('F......K.B#', { talent: 'guard' });
  road.until('right', 'theftBlocked');
  expect(road.purse).toBe(20);
  road.until('', 'coinsStolen');
  road.until('left', 'fountainReached');
  road.until('right', 'theftBlocked');
  expect(road.purse).toBe(16);
});

test("Mago sends a witch's spell back", () => {
  const play = (road) => [road.wait(130).count('beaten'), road.count('coinsStolen')];
  expect(withAndWithout('mirror', '..K....W..', play)).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test('with a Curandeiro a caught frog is a coin again', () => {
  const play = (road) => {
    road.until('left', 'coinsStolen');
    road.actor('Witch').mode = 'gone';
    for (let lap = 0; lap < 4; lap++) road.hold('right', { ticks: 40 }).hold('left', { ticks: 40 });
    return [road.purse, road.count('frogCaught')];
  };
  expect(withAndWithout('mend', '.W.K', play)).toEqual([
    [20, 0],
    [16, 4],
  ]);
});

test('Bárbaro breaks cracked walls', () => {
  const play = (road) => road.hold('right', { ticks: 60 }).count('wallBroken');
  expect(withAndWithout('smash', '..X.. K.X.. #####', play)).toEqual([2, 0]);
});

test('Ladino opens locked chests', () => {
  const play = (road) => [road.hold('use').wait(90).purse, road.count('chestLocked')];
  expect(withAndWithout('lockpick', 'KC.', play, { set: { Chest: { locked: true } } })).toEqual([
    [25, 0],
    [20, 1],
  ]);
});

test('with a Bardo vendors stop to dance', () => {
  const play = (road) => [road.hold('right', { ticks: 100 }).purse, road.actor('Vendor').mode];
  expect(withAndWithout('dance', 'K......V........', play)).toEqual([
    [20, 'dance'],
    [16, 'sell'],
  ]);
});

test('Caçador hits far targets that lower bridges', () => {
  const sketch = {
    letters: { t: 'Target', b: 'Bridge' },
    set: { Target: { bridge: 3 } },
    edit: (level) => (level.placed[2].width = 4 * 16),
  };
  const play = (road) => road.wait(30).hold('right', { ticks: 70 }).count('fell');
  expect(withAndWithout('aim', 'K......t ##b...##', play, sketch)).toEqual([0, 1]);
});

test('Animalista gives a second jump, and no third', () => {
  const play = (road) => road.hold('jump', { ticks: 18 }).hold('jump', { ticks: 16 }).hold('jump').count('jumped');
  expect(withAndWithout('secondJump', '.K.', play)).toEqual([2, 1]);
});
