import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../../src/tools/setup/chromium.js';

// Not the game's own port: saves belong to an address, and a player's must not be touched.
const PORT = 5181;

export default defineConfig({
  outputDir: '../../test-results',
  workers: 2,
  fullyParallel: true,
  timeout: process.env.LONG ? 900_000 : 180_000,
  // Only a hang should fail a wait: two games start at once on two cores.
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}/`,
    serviceWorkers: 'block',
    // A name that is not `localhost`, to stand for an address on a home network.
    launchOptions: {
      executablePath: findChromium(),
      args: [...QUIET_FLAGS, '--host-resolver-rules=MAP home.test 127.0.0.1'],
    },
  },
  projects: [
    { name: 'tests', testMatch: process.env.LONG ? ['*.spec.ts', '*.long.ts'] : '*.spec.ts' },
    { name: 'screens', testMatch: 'screens.ts' },
  ],
  webServer: {
    command: `npx vite preview --port ${PORT} --outDir ${process.env.BUILT_GAME ?? 'dist'}`,
    cwd: '../..',
    port: PORT,
  },
});
