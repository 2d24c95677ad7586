import { expect, onTestFinished } from 'vitest';
import { launchApp } from './app';
import type { AppOptions } from './app';

export { HOSTS, launchApp } from './app';
export type { App } from './app';

/** Opens the built app until the test ends, and fails the test if the page logged an error. */
export async function openApp(options: AppOptions = {}) {
  const app = await launchApp(options);
  onTestFinished(async () => {
    const errors = [...app.errors];
    await app.close();
    expect(errors).toEqual([]);
  });
  return app;
}
