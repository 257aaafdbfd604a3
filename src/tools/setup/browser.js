// Makes sure that the browser tests have a browser: the system's package where we may install it, else Playwright's.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';

function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, env, stdio: ['ignore', process.stderr, process.stderr] });
}

if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  run('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium');
}
if (!findChromium()) run('npx playwright install chromium');
if (!findChromium()) {
  console.error('No Chrome or Chromium was found or could be installed. Install one, or set CHROME_PATH.');
  process.exit(1);
}
