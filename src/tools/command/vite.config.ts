import { defineConfig } from 'vite';
import { campaignPack } from '../vite/campaign-pack.js';

export default defineConfig({
  publicDir: false,
  plugins: [campaignPack()],
  // Installed, it runs where it is called, even from another project's npm script.
  define: { 'process.env.INIT_CWD': 'undefined' },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/tools/command/main.ts',
    target: 'node20',
    outDir: 'build/command',
    license: { fileName: 'licences.md' },
  },
});
