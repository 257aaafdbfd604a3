import { defineConfig } from 'vitest/config';
import { mapFiles } from './src/tools/vite/map-files.js';

/** Saves belong to an address, so the port never moves. */
const PORT = 5180;

export default defineConfig({
  base: './',
  publicDir: false,
  plugins: [mapFiles()],
  server: { port: PORT, strictPort: true },
  preview: { port: PORT, strictPort: true },
  build: { target: ['es2022', 'safari16.4'], assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  test: { include: ['tests/**/*.test.ts'], testTimeout: process.env.LONG ? 1_800_000 : 60_000 },
});
