import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

/** Has the page ask at once for a module that its script always imports, which saves a round trip. */
export function preload(module: string): Plugin {
  return {
    name: 'preload',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const wanted = new Set<Rolldown.OutputChunk>(
        chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module))),
      );
      for (const { imports } of wanted)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) wanted.add(chunk);
      const link = (rel: string, file: string): HtmlTagDescriptor[] =>
        html.includes(file)
          ? []
          : [{ tag: 'link', attrs: { rel, crossorigin: true, href: `./${file}` }, injectTo: 'head' }];
      return [...wanted].flatMap(({ fileName, viteMetadata }) => [
        ...link('modulepreload', fileName),
        ...[...(viteMetadata?.importedCss ?? [])].flatMap((file) => link('stylesheet', file)),
      ]);
    },
  };
}
