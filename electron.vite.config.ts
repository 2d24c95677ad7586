import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

// The oldest runtime that the tests drive is Electron 25.
const NODE_TARGET = 'node18.15';
const CHROME_TARGET = 'chrome114';

/** Libraries are bundled, so their licences must ship too. */
const LICENCES = { fileName: 'third-party-licences.md' };

/** Vite's own list leaves out what only CSS imports. */
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    for (const font of ['inter', 'jetbrains-mono']) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: 'asset', fileName: `${font}-licence.txt`, source });
    }
  },
};

/** The PDF library's cache has a build for Node that needs Node 18.19. Its build for browsers runs anywhere. */
const portableCache: Plugin = {
  name: 'portable-cache',
  enforce: 'pre',
  async resolveId(name, importer) {
    if (name !== 'lru-cache') return null;
    return (await this.resolve(name, importer))?.id.replace('/node/index', '/browser/index');
  },
};

const NODE_OUTPUT = {
  format: 'cjs' as const,
  // One flat folder, so that any chunk finds worker.js beside itself.
  entryFileNames: '[name].js',
  chunkFileNames: '[name]-[hash].js',
  // V8 folds a `const` into hot code, but checks a `var` at every use.
  topLevelVar: false,
  // Each command reads its chunks before it starts, and is quicker without their comments.
  comments: { legal: true, annotation: false, jsdoc: false },
  // Within one chunk a call is direct, and the command line has fewer files to load.
  codeSplitting: {
    groups: [
      { name: 'beta', test: /src-main[\\/]beta[\\/](?!language|exports)/ },
      // With all that they import: what every command needs to open a program.
      {
        name: 'sources',
        test: /src-main[\\/](workspace[\\/](main-file|sources|outputs)|platform[\\/]node[\\/]files)\.ts/,
      },
    ],
  },
};

export default defineConfig({
  main: {
    plugins: [portableCache],
    build: {
      target: NODE_TARGET,
      externalizeDeps: false,
      license: LICENCES,
      rollupOptions: {
        input: {
          betalab: 'src-main/hosts/cli/main.ts',
          desktop: 'src-main/hosts/electron/main.ts',
          worker: 'src-main/hosts/worker.ts',
        },
        output: NODE_OUTPUT,
      },
    },
  },
  preload: {
    build: { target: NODE_TARGET, rollupOptions: { input: 'src-main/hosts/electron/preload.ts' } },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [vue(), fontLicences],
    build: {
      target: CHROME_TARGET,
      minify: true,
      license: LICENCES,
      rollupOptions: {
        input: resolve('src-renderer/index.html'),
        // Many small files compress badly, and each costs the web edition a request.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
});
