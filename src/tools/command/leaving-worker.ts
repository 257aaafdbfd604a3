/** Takes the place of the game's service worker, removes itself, and loads its tabs again. */
export const LEAVING_WORKER = `
self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil((async () => {
  await self.registration.unregister();
  for (const tab of await self.clients.matchAll()) tab.navigate(tab.url);
})()));`;
