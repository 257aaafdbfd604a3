import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/tools/command/main.ts',
    target: 'node20',
    outDir: 'build/command',
    license: { fileName: 'licences.md' },
  },
});
