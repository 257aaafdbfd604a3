// Runs the tests with LONG set, which the seeded sweeps read to run at full size.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync('npm test', { shell: true, stdio: 'inherit', env: { ...process.env, LONG: '1' } });
process.exit(status ?? 1);
