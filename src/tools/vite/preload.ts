import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** The scripts and styles that these chunks cannot run without, themselves included. */
function filesOf(wanted: readonly Chunk[], chunks: readonly Chunk[]): string[] {
  const needed = new Set(wanted);
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
}

/**
 * Has the page ask at once for a module that its script always imports, which saves a round trip. It also lists, for
 * `downloadCode`, what more each scene needs.
 */
export function preload(module: string): Plugin {
  return {
    name: 'preload',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const first = filesOf(
        chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module))),
        chunks,
      );
      const links = first
        .filter((file) => !html.includes(file))
        .map((file): HtmlTagDescriptor => {
          const rel = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
          return { tag: 'link', attrs: { rel, crossorigin: true, href: `./${file}` }, injectTo: 'head' };
        });
      const later = chunks
        .filter(({ isDynamicEntry, name }) => isDynamicEntry && name.endsWith('-scene'))
        .map((chunk) => [chunk.name, filesOf([chunk], chunks).filter((file) => !first.includes(file))] as const);
      const list = JSON.stringify(Object.fromEntries(later));
      return [...links, { tag: 'script', attrs: { type: 'application/json', id: 'code-files' }, children: list }];
    },
  };
}
