import { defineConfig } from 'vite';
import { NODE_OUTPUT } from '../../electron.vite.config.ts';

// Bundled as the product is: under vitest's module loader, every call between modules would cost extra.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'out/bench',
    rolldownOptions: { input: ['test/bench/main.ts', 'test/bench/interpret.ts'], output: NODE_OUTPUT },
  },
});
