import { shallowRef, type Ref } from 'vue';
import { api } from '../../../api/api';

/** Seeks one step at a time, skipping all that a drag has already left behind. */
export function useSeeker(): { wantedStep: Readonly<Ref<number | null>>; seek(step: number): Promise<void> } {
  /** Null once the machine has caught up. */
  const wantedStep = shallowRef<number | null>(null);

  async function seek(step: number): Promise<void> {
    const isSeeking = wantedStep.value !== null;
    wantedStep.value = step;
    if (isSeeking) return;
    try {
      for (let sent: number | undefined; sent !== wantedStep.value;) {
        sent = wantedStep.value;
        await Promise.all([api.debug.seek({ step: sent }), new Promise(requestAnimationFrame)]);
      }
    } finally {
      wantedStep.value = null;
    }
  }

  return { wantedStep, seek };
}
