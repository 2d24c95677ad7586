import { shallowRef, watch } from 'vue';
import type { Ref, ShallowRef, WatchSource } from 'vue';
import { usePaneVisible } from './pane-visibility';

/**
 * Main's latest answer to `ask`, which is put again whenever a source changes. One request is in flight at a time,
 * and none while the enclosing pane is hidden.
 */
export function askedWhileVisible<Answer>(
  sources: WatchSource[],
  ask: () => Promise<Answer>,
  isVisible: Readonly<Ref<boolean>> = usePaneVisible(),
): ShallowRef<Answer | undefined> {
  const answer = shallowRef<Answer>();
  let isStale = false;
  let isAsking = false;

  async function refresh(): Promise<void> {
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    try {
      while (isStale && isVisible.value) {
        isStale = false;
        answer.value = await ask();
      }
    } finally {
      isAsking = false;
    }
  }

  watch([isVisible, ...sources], refresh, { immediate: true });
  return answer;
}
