import { defineStore } from 'pinia';
import { computed } from 'vue';
import { dataViewsSchema, type DataViewDeclaration } from '../../../src-main/data-views/declaration';
import { useProjectStore } from '../../stores/project';
import { useProjectSetting } from '../../stores/project-settings';

/** The assignment's views of data, and the student's own, which are kept with the project. */
export const useDataViewsStore = defineStore('dataViews', () => {
  const project = useProjectStore();
  const declared = computed(() => project.assignment?.views ?? []);
  /** One with the id of a declared view takes its place. */
  const own = useProjectSetting<DataViewDeclaration[]>('dataViews', dataViewsSchema, []);
  const all = computed(() => [
    ...new Map([...declared.value, ...own.value].map((view) => [view.id, view])).values(),
  ]);

  const byId = (id: string): DataViewDeclaration | undefined => all.value.find((view) => view.id === id);
  const isOwn = (id: string): boolean => own.value.some((view) => view.id === id);
  const isDeclared = (id: string): boolean => declared.value.some((view) => view.id === id);

  /** Adds a view, or replaces the one with its id. */
  function set(view: DataViewDeclaration): void {
    own.value = isOwn(view.id)
      ? own.value.map((other) => (other.id === view.id ? view : other))
      : [...own.value, view];
  }

  function remove(id: string): void {
    own.value = own.value.filter((view) => view.id !== id);
  }

  function freshId(): string {
    let number = 1;
    while (byId(`own-${number}`)) number++;
    return `own-${number}`;
  }

  return { all, own, byId, isOwn, isDeclared, set, remove, freshId };
});
