import { defineConfig } from 'vite';

// Bundled as the product is: under vitest's module loader, every call between modules would cost extra.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: 'test/bench/main.ts',
    outDir: 'out/bench',
    rolldownOptions: {
      output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
