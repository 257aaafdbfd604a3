import { expect, type Player } from './player';

/** Drags real files from the disk over the page, as a hand would. */
export async function drop({ page }: Player, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    session.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 240,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  await expect(async () => {
    await drag('dragOver');
    expect(await page.locator('#drop-hint').count()).toBe(1);
  }).toPass();
  await drag('drop');
}
