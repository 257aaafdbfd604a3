// Runs the tests with LONG set, which the seeded sweeps read to run at full size.
import { spawnSync } from 'node:child_process';
import { findFirefox } from './firefox.js';
import { findOffice } from './office.js';
import { findWebKit } from './webkit.js';

for (const find of [findFirefox, findOffice, ...(process.platform === 'linux' ? [findWebKit] : [])]) {
  try {
    find();
  } catch ({ message }) {
    console.error(`${message}\nThe rest will run now, and that test will fail.\n`);
  }
}
const { status } = spawnSync('npm test && npm run -s test:rest', {
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, LONG: '1' },
});
process.exit(status ?? 1);
