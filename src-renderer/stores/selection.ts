import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Place, Subject } from '../../src-main/protocol/debug';

/** What a walkthrough or a finding draws attention to. */
export interface Spotlight {
  /** Those of the program's extension, by index. */
  elements?: number[];
  /** Byte addresses. */
  words?: number[];
  registers?: number[];
  /** Asks the memory view for a close-up of the elements and words. */
  zoom?: boolean;
}

/** The one selection that links the panes. */
export const useSelectionStore = defineStore('selection', () => {
  /** Under the pointer. */
  const pointed = shallowRef<Subject | null>(null);
  /** Clicked, or reached by keyboard. */
  const selected = shallowRef<Subject | null>(null);
  const subject = computed(() => pointed.value ?? selected.value);
  /** Source lines that another pane is explaining. */
  const markedLines = shallowRef<Place[]>([]);
  const spotlight = shallowRef<Spotlight>({});

  /** Selects by click or key, whatever the pointer rests on. */
  function select(next: Subject | null): void {
    pointed.value = null;
    selected.value = next;
  }

  return { select, pointed, selected, subject, markedLines, spotlight };
});
