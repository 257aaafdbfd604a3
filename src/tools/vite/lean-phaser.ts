import { readdirSync, readFileSync } from 'node:fs';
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

/** Folders that only Phaser's lists of names lead to, each with how the game's code would call for it. */
const OPTIONAL: Readonly<Record<string, RegExp>> = {
  actions: /Phaser\.Actions/,
  curves: /Phaser\.Curves|add\s*\.path/,
  display: /Phaser\.Display/,
  input: /Phaser\.Input|InputPlugin/,
  loader: /Phaser\.Loader|'Loader'/,
  structs: /Phaser\.Structs/,
  lights: /GameObjects\.Light|LightsPlugin/,
  domelement: made('dom'),
  pathfollower: made('follower|pathFollower'),
  'bitmaptext/dynamic': made('dynamicBitmapText'),
  ...Object.fromEntries(
    `blitter captureframe customcontext extern gradient group layer mesh2d noise particles pointlight rendertexture rope
     shader sky spritegpulayer stencil stencilreference text video zone`
      .split(/\s+/)
      .map((folder) => [folder, made(folder)]),
  ),
  ...Object.fromEntries(
    'arc curve ellipse grid isobox isotriangle line polygon star triangle'
      .split(' ')
      .map((shape) => [`shape/${shape}`, made(shape === 'arc' ? 'arc|circle' : shape)]),
  ),
};
const LISTS_OF_NAMES = /\/(phaser-no-physics|gameobjects\/index)\.js$/;

function made(names: string): RegExp {
  return new RegExp(`\\b(GameObjects|add|make)\\s*\\.(${names})`, 'i');
}

/** Takes out of one of Phaser's lists of names the optional parts that `gameCode` never calls for. */
export function withoutUnused(list: string, gameCode: string): string {
  const unused = Object.keys(OPTIONAL).filter((folder) => !OPTIONAL[folder]?.test(gameCode));
  return list.replace(/require\('\.\/([^']+)'\)/g, (call, path: string) =>
    unused.some((folder) => `${path}/`.startsWith(`${folder}/`)) ? 'undefined' : call,
  );
}

function readGameCode(root: string): string {
  return readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.startsWith('tools'))
    .map((file) => readFileSync(join(root, 'src', file), 'utf8'))
    .join('\n');
}

/** Builds Phaser from its sources without the physics, sound and Canvas renderer, or any part that the game never names. */
export function leanPhaser(): Plugin {
  let root = '';
  const sources = normalizePath(join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src'));
  return {
    name: 'lean-phaser',
    apply: 'build',
    enforce: 'pre',
    configResolved: (config) => void (root = config.root),
    resolveId: (id) => (id === 'phaser' ? `${sources}/phaser-no-physics.js` : undefined),
    transform: {
      filter: { id: `${sources}/**`, code: /typeof [A-Z]|global\.Phaser/ },
      handler(code, id) {
        const kept = LISTS_OF_NAMES.test(id) ? withoutUnused(code, readGameCode(root)) : code;
        const flagged = kept.replace(ASKED, (_, flag: string) => String(FLAGS[flag]));
        return { code: flagged.replace('global.Phaser = Phaser;', ''), map: null };
      },
    },
  };
}
