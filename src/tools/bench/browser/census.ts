import type { CDPSession, Page } from '@playwright/test';

export type Census = Record<'textures' | 'listeners' | 'timers' | 'nodes', number>;

/** Timers and nodes come and go by themselves, so each count is the least of several. */
const LOOKS = 4;
const LOOK_EVERY_MS = 500;

/** Run it before the page's own scripts. It keeps `window.pendingTimers`. */
export const WATCH_TIMERS = `{
  const pending = (window.pendingTimers = new Set());
  const { setTimeout, setInterval, clearTimeout } = window;
  window.setTimeout = (act, ...rest) => {
    const id = setTimeout((...given) => (pending.delete(id), act(...given)), ...rest);
    return pending.add(id), id;
  };
  window.setInterval = (...given) => {
    const id = setInterval(...given);
    return pending.add(id), id;
  };
  window.clearTimeout = window.clearInterval = (id) => (pending.delete(id), clearTimeout(id));
}`;

const TEXTURES = `{
  const { textures, renderer } = window.parts.phaser;
  textures.getTextureKeys().length + renderer.glTextureWrappers.length;
}`;
const TIMERS = `window.pendingTimers.size + window.parts.phaser.scene.scenes.reduce(
  (count, { time, tweens }) => count + time._active.length + time._pendingInsertion.length + tweens.tweens.length, 0)`;

/** Each kind of thing that is listened to: one that exists, and how many listen to such a thing. */
const SPEAKERS = [
  {
    example: 'window.parts.phaser.events',
    listeners: '(one) => (one._events ? one.eventNames().reduce((all, name) => all + one.listenerCount(name), 0) : 0)',
  },
  { example: 'window.parts.router.moved', listeners: '(one) => one.listeners?.size ?? 0' },
  { example: 'window.parts.game', listeners: '(one) => one.listeners?.size ?? 0' },
];

/** Over every such object in the heap, whoever holds it. */
async function listenersOf(session: CDPSession, { example, listeners }: (typeof SPEAKERS)[number]): Promise<number> {
  const objectGroup = 'census';
  const expression = `Object.getPrototypeOf(${example})`;
  const { objectId = '' } = (await session.send('Runtime.evaluate', { expression, objectGroup })).result;
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: objectId, objectGroup });
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.map(${listeners}).reduce((all, some) => all + some, 0); }`,
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value as number;
}

async function look(page: Page, session: CDPSession): Promise<Census> {
  await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  let listeners = jsEventListeners;
  for (const speaker of SPEAKERS) listeners += await listenersOf(session, speaker);
  return { textures: await page.evaluate(TEXTURES), listeners, timers: await page.evaluate(TIMERS), nodes };
}

/** What a page of the game is holding. Nodes count whether or not they are in the document. */
export async function takeCensus(page: Page, looks = LOOKS): Promise<Census> {
  const session = await page.context().newCDPSession(page);
  const least = await look(page, session);
  for (let taken = 1; taken < looks; taken++) {
    await page.waitForTimeout(LOOK_EVERY_MS);
    const now = await look(page, session);
    for (const kind of Object.keys(least) as (keyof Census)[]) least[kind] = Math.min(least[kind], now[kind]);
  }
  await session.detach();
  return least;
}

const LEAKS: [keyof Census, string][] = [
  ['textures', "parts.phaser.textures.createCanvas('planted', 1, 1)"],
  ['textures', 'parts.phaser.renderer.createTextureFromSource(null, 1, 1, 0)'],
  ['listeners', "addEventListener('resize', () => {})"],
  ['listeners', "parts.phaser.scene.getScene('road').events.on('update', () => {})"],
  ['listeners', 'parts.router.moved.add(() => {})'],
  ['listeners', 'parts.game.subscribe(() => {})'],
  ['timers', 'setInterval(() => {}, 1000)'],
  ['timers', "parts.phaser.scene.getScene('curtain').time.addEvent({ delay: 1000, loop: true })"],
  ['nodes', "document.body.append(document.createElement('p'))"],
  ['nodes', "(window.planted = document.createElement('p'))"],
];

/** Leaks one thing in each way, and throws if the census misses it. Without this, a count of 0 would prove nothing. */
export async function proveCensus(page: Page, before: Census): Promise<void> {
  for (const [kind, leak] of LEAKS) {
    await page.evaluate(`void ${leak}`);
    const after = await takeCensus(page, 1);
    if (after[kind] <= before[kind]) throw new Error(`The census of ${kind} misses a planted leak: ${leak}`);
    before = after;
  }
}
