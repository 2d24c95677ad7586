import { onScopeDispose, shallowReactive } from 'vue';

/** Takes the files that are dropped while its view shows. In any other view, a drop opens a project. */
export interface DropTaker {
  title: string;
  hint: string;
  take(files: File[]): unknown;
}

export const dropTakers = shallowReactive(new Map<string, DropTaker>());

export function useDrops(view: string, taker: DropTaker): void {
  dropTakers.set(view, taker);
  onScopeDispose(() => dropTakers.delete(view));
}
