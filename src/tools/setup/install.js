// Installs the locked packages when they are missing or stale. It has no dependency, because it runs before any exists.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('../../../', import.meta.url);
const stamp = new URL('node_modules/.lock-hash', root);
const wanted = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', root)))
  .digest('hex');

// `prepare` runs this at the end of npm's own install, which must not start another.
const isInstalling = ['install', 'ci'].includes(process.env.npm_command);
if (isInstalling && existsSync(new URL('node_modules/vite', root))) writeFileSync(stamp, wanted);

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  // Progress goes to standard error: standard output belongs to the command that follows.
  const { status } = spawnSync('npm ci --ignore-scripts --include=dev --no-dry-run --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}
