// The web edition's workers. `betalab site` puts them together with the page that `electron-vite` builds.
import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import type { Plugin } from 'vite';

const ICONS = { 256: 'assets/icons/icon-256.png', 1024: 'assets/icons/icon.png' };

/** Adds the icons of the installed app, and `index.json`, which gives the hashed names that the page needs. */
const siteIndex: Plugin = {
  name: 'site-index',
  generateBundle(_, bundle) {
    for (const [size, path] of Object.entries(ICONS))
      this.emitFile({ type: 'asset', name: `icon-${size}.png`, source: readFileSync(path) });
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
    const [labWorker, taskWorker] = ['lab-worker', 'task-worker'].map(
      (name) => chunks.find((chunk) => chunk.isEntry && chunk.name === name)?.fileName,
    );
    this.emitFile({
      type: 'asset',
      fileName: 'index.json',
      source: JSON.stringify({ labWorker, taskWorker }),
    });
  },
};

export default defineConfig({
  base: './',
  publicDir: false,
  logLevel: 'warn',
  plugins: [siteIndex],
  build: {
    outDir: 'out/web',
    target: ['chrome114', 'firefox115', 'safari17'],
    // Preloading needs a document.
    modulePreload: false,
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    license: { fileName: 'lab/third-party-licences.md' },
    rollupOptions: {
      input: ['lab-worker', 'task-worker', 'service-worker'].map((name) => `src-main/hosts/web/${name}.ts`),
      output: {
        entryFileNames: ({ name }) => (name === 'service-worker' ? '[name].js' : 'lab/[name]-[hash].js'),
        chunkFileNames: 'lab/[name]-[hash].js',
        assetFileNames: 'lab/[name]-[hash][extname]',
        // V8 folds a `const` into hot code, but checks a `var` at every use.
        topLevelVar: false,
        // Within one chunk a call is direct.
        codeSplitting: { groups: [{ name: 'beta', test: /src-main[\\/]beta[\\/](?!language|exports)/ }] },
      },
    },
  },
});
