import { fileURLToPath } from 'node:url';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { LEAVING_WORKER } from '../command/leaving-worker.js';
import { readLocales } from '../texts/locales.js';

const INK = '#1b1226';

/**
 * The dev server and the installed command share an address, so the command's worker would go on showing its own build
 * in place of the source. When it looks for an update it gets one that leaves.
 */
function dismissWorker(): Plugin {
  return {
    name: 'dismiss-worker',
    configureServer({ middlewares }) {
      middlewares.use('/sw.js', (_, response) => {
        response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(LEAVING_WORKER);
      });
    },
  };
}

/** The web app's manifest, and a service worker that keeps every file of the build. The game registers it itself. */
export function offlineApp(): PluginOption {
  const [source] = readLocales(fileURLToPath(new URL('../../..', import.meta.url)));
  return [
    dismissWorker(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Beggars and Bakers',
        short_name: 'Beggars',
        description: source.texts.get('shell.description'),
        display: 'standalone',
        display_override: ['fullscreen'],
        orientation: 'landscape',
        background_color: INK,
        theme_color: INK,
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*'],
        globIgnores: ['manifest.webmanifest'],
        maximumFileSizeToCacheInBytes: 20_000_000,
        // These names hold their file's hash, so what the page has fetched need not be fetched again.
        dontCacheBustURLsMatching: /^(assets|maps)\//,
        // The game is one page. Whatever else the host has beside it stays the host's.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        // It would take the caches of copies in sub-folders for old ones of its own. Old files go without it.
        cleanupOutdatedCaches: false,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ];
}
