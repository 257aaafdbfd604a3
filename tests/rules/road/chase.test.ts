import { expect, test } from 'vitest';
import { roadFrom } from './road-from';

function chased(look: string, picture: string, area: object) {
  return roadFrom(picture, {
    letters: { Z: 'Chase' },
    set: { Chase: { look } },
    edit: ({ placed }) =>
      Object.assign(
        placed.find(({ kind }) => kind === 'Chase')!,
        area,
      ),
  });
}
const along = (look: string) =>
  chased(look, `Z${'.'.repeat(14)}K${'.'.repeat(70)}`, { y: 0, width: 1200, height: 128 });
const underDough = () =>
  chased('dough', `${'..H.. '.repeat(20)} Z.K.. #####`.replace('Z.K..', 'Z.H.K'), { y: 128, width: 80, height: 320 });

test.each(['boss', 'cart'])('a %s never catches a knight who keeps running, and stops at the end', (look) => {
  const road = along(look);
  road.until('right', 'chaseEnded');
  expect([road.count('warned'), road.count('chaseEscaped'), road.purse]).toEqual([1, 1, 20]);
});

test('one who stands is warned for over a second, then pays a toll and is tossed onward', () => {
  const road = along('cart');
  const from = road.x;
  expect(road.until('', 'chaseCaught')).toBeGreaterThan(70);
  expect([road.purse, road.wait(30).x > from]).toEqual([16, true]);
});

test('dough rises under one who waits, and not as fast as he climbs', () => {
  const [waiting, climbing] = [underDough(), underDough()];
  waiting.until('', 'chaseCaught');
  climbing.until('left', () => climbing.x <= 44);
  climbing.until('up', 'chaseEscaped');
  expect([waiting.purse, climbing.purse]).toEqual([16, 20]);
});
