// Runs the linter beside the other checks, since each of them uses one core.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const QUEUES = ['eslint .', 'prettier --check . && tsc && depcruise src'];
const ends = await Promise.all(QUEUES.map((queue) => once(spawn(queue, { shell: true, stdio: 'inherit' }), 'close')));
process.exit(ends.every(([status]) => status === 0) ? 0 : 1);
