import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Bundle, LanguageFiles } from '../../content/language-files.js';
import { resourcesOf } from '../texts/bundles.js';
import { readLocales } from '../texts/locales.js';

const MODULE = 'virtual:languages';
const RESOLVED_MODULE = `\0${MODULE}`;

/** The list for the game, and the text of each file that it names. */
function publish(root: string): { list: LanguageFiles[]; files: Map<string, string> } {
  const all = readLocales(root);
  const [source] = all;
  const files = new Map<string, string>();
  const list = all.map((language): LanguageFiles => {
    const { code, name, locale } = language;
    const add = (bundle: Bundle): string => {
      const json = JSON.stringify(resourcesOf(language, source, bundle));
      const url = `assets/texts-${code}-${bundle}-${createHash('sha256').update(json).digest('hex').slice(0, 8)}.json`;
      files.set(url, json);
      return url;
    };
    const urls = { game: add('game'), tavern: add('tavern'), table: add('table') };
    return { code, name, locale, rescue: resourcesOf(language, source, 'rescue'), urls };
  });
  return { list, files };
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Gives the game `virtual:languages`, which lists the folders of `locales/`, and a few files of texts for each. */
export function languages(): Plugin {
  let root = '';
  let files = new Map<string, string>();
  return {
    name: 'languages',
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : undefined),
    load(id) {
      if (id !== RESOLVED_MODULE) return undefined;
      const published = publish(root);
      files = published.files;
      if (this.environment.config.command === 'build')
        for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
      return `export default ${JSON.stringify(published.list)};`;
    },
    transformIndexHtml() {
      const all = readLocales(root);
      const content = all[0].texts.get('shell.description');
      const needsScript = all.flatMap(({ texts }) => texts.get('shell.needsScript') ?? []).join(' · ');
      return [
        { tag: 'meta', attrs: { name: 'description', content }, injectTo: 'head' },
        { tag: 'noscript', children: escaped(needsScript), injectTo: 'body' },
      ];
    },
    configureServer({ middlewares, watcher, environments: { client } }) {
      middlewares.use((request, response, next) => {
        const json = files.get(/assets\/texts-.*/.exec(request.url ?? '')?.[0] ?? '');
        if (json === undefined) return next();
        response.writeHead(200, { 'Content-Type': 'application/json' }).end(json);
      });
      watcher.on('all', (_, file) => {
        if (!normalizePath(file).startsWith(normalizePath(join(root, 'locales/')))) return;
        const list = client.moduleGraph.getModuleById(RESOLVED_MODULE);
        if (list) client.moduleGraph.invalidateModule(list);
        client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
