import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** Phaser's sources ask `typeof FLAG`, which its own build replaces. */
const FLAGS: Readonly<Record<string, boolean>> = {
  WEBGL_RENDERER: true,
  CANVAS_RENDERER: false,
  FEATURE_SOUND: false,
  WEBGL_DEBUG: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};
const ASKED = new RegExp(`typeof (${Object.keys(FLAGS).join('|')})\\b`, 'g');

/** Builds Phaser from its sources without the physics, sound and Canvas renderer, which the game does not use. */
export function leanPhaser(): Plugin {
  const sources = normalizePath(join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src'));
  return {
    name: 'lean-phaser',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id === 'phaser' ? `${sources}/phaser-no-physics.js` : undefined),
    transform: {
      filter: { id: `${sources}/**`, code: /typeof [A-Z]|global\.Phaser/ },
      handler: (code) => ({
        code: code.replace(ASKED, (_, flag: string) => String(FLAGS[flag])).replace('global.Phaser = Phaser;', ''),
        map: null,
      }),
    },
  };
}
