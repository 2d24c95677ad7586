import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { NoDoor } from '../../src-main/maze/doors';
import type { Subject } from '../../src-main/protocol/debug';

/** What a walkthrough or a finding draws attention to. */
export interface Spotlight {
  cells?: number[];
  /** Byte addresses. */
  words?: number[];
  registers?: number[];
  /** Asks the memory view for a close-up of the cells and words. */
  zoom?: boolean;
}

export type CellPair = [number, number];

/** The one selection that links the panes. */
export const useSelectionStore = defineStore('selection', () => {
  /** Under the pointer. */
  const pointed = shallowRef<Subject | null>(null);
  /** Clicked, or reached by keyboard. */
  const selected = shallowRef<Subject | null>(null);
  const subject = computed(() => pointed.value ?? selected.value);
  const spotlight = shallowRef<Spotlight>({});
  /** The cells whose door the mask calculator explains and the memory view previews. Or an outer wall. */
  const door = shallowRef<CellPair | NoDoor | null>(null);
  /** The cells between which the memory view draws the path. */
  const pathEnds = shallowRef<CellPair | null>(null);
  /** What a click in the memory view does. */
  const tool = shallowRef<'inspect' | 'door' | 'path'>('inspect');

  /** Selects by click or key, whatever the pointer rests on. */
  function select(next: Subject | null): void {
    pointed.value = null;
    selected.value = next;
  }

  return { select, pointed, selected, subject, spotlight, door, pathEnds, tool };
});
