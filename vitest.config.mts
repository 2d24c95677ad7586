import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/ui/**'],
          setupFiles: ['test/support/seeded-properties.ts'],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'ui',
          include: ['test/ui/**/*.test.ts'],
          fileParallelism: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // Playwright has hung while attaching to Electron. A fault of the app fails sooner, in a wait or an assertion.
          retry: { count: 1, condition: /Test timed out/ },
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
