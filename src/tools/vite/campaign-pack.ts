import { join } from 'node:path';
import { normalizePath, runnerImport, type Plugin } from 'vite';
import type * as Reader from '../pack/disk.js';

const MODULE = '#campaign-pack';
const RESOLVED_MODULE = '\0campaign-pack';

/**
 * Gives a browser and the bundled command the pack in `maps/` ready read, so that neither needs its maps to start. A
 * build fails on a broken map, and the dev server only on a broken `pack.json`. `folder` holds `maps/`, if the
 * project's root does not.
 */
export function campaignPack(folder?: string): Plugin {
  return {
    name: 'campaign-pack',
    enforce: 'pre',
    applyToEnvironment: ({ name, config }) => name === 'client' || config.command === 'build',
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : undefined),
    async load(id) {
      if (id !== RESOLVED_MODULE) return undefined;
      const { root, command } = this.environment.config;
      // A plain import would make the rules part of Vite's config, and restart the server at each change to them.
      const reader = await runnerImport<typeof Reader>(join(root, 'src/tools/pack/disk.ts'));
      const pack = await reader.module.readCampaignPack(folder ?? root, command === 'build');
      return `export default ${JSON.stringify(pack)};`;
    },
    configureServer({ watcher, config, environments: { client } }) {
      const maps = normalizePath(join(folder ?? config.root, 'maps/'));
      watcher.on('all', (_, changed) => {
        const file = normalizePath(changed);
        if (!file.startsWith(maps)) return;
        const module = client.moduleGraph.getModuleById(RESOLVED_MODULE);
        if (module) client.moduleGraph.invalidateModule(module);
        // A saved map is swapped in under the knight. Its new title waits for the next reload.
        if (file === `${maps}pack.json`) client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
