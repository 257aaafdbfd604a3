import { defineConfig } from 'vitest/config';
import { PORT } from './src/tools/command/port.js';
import { campaignPack } from './src/tools/vite/campaign-pack.js';
import { invite } from './src/tools/vite/invite.js';
import { languages } from './src/tools/vite/languages.js';
import { leanPhaser } from './src/tools/vite/lean-phaser.js';
import { mapFiles } from './src/tools/vite/map-files.js';
import { offlineApp } from './src/tools/vite/offline.js';
import { preload } from './src/tools/vite/preload.js';

export default defineConfig({
  base: './',
  publicDir: 'assets/app',
  plugins: [leanPhaser(), mapFiles(), campaignPack(), languages(), preload('src/app/start.ts'), offlineApp(), invite()],
  server: { port: PORT, strictPort: true },
  preview: { port: PORT, strictPort: true },
  build: {
    target: ['es2022', 'safari16.4'],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2500,
    license: { fileName: 'licences.md' },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/all-texts.ts'],
    maxWorkers: '100%',
    isolate: false,
    testTimeout: process.env.LONG ? 1_800_000 : 60_000,
    hookTimeout: 120_000,
  },
});
