import { defineConfig } from 'vite';

// Bundled as the product is: under vitest's module loader, every call between modules would cost extra.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'out/bench',
    rolldownOptions: {
      input: ['test/bench/main.ts', 'test/bench/interpret.ts'],
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        topLevelVar: false,
      },
    },
  },
});
