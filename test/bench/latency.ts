import type { Page } from 'playwright-core';

export const STATUS = '[role=status][aria-label=Machine]';

/** From the first `event` of `action` until the text under `selector` matches. */
export async function latency(
  page: Page,
  event: string,
  selector: string,
  pattern: RegExp,
  action: () => Promise<unknown>,
) {
  await page.evaluate(
    ([event, selector, pattern]) => {
      globalThis.latency = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${selector} never showed ${pattern}`)), 20_000);
        function watch({ timeStamp }) {
          const observer = new MutationObserver(() => {
            if (!pattern.test(document.querySelector(selector)?.textContent ?? '')) return;
            observer.disconnect();
            resolve(performance.now() - timeStamp);
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        }
        addEventListener(event, watch, { capture: true, once: true });
      });
    },
    [event, selector, pattern] as const,
  );
  await action();
  return page.evaluate<number>(() => globalThis.latency);
}
