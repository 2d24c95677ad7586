import { EditorView } from '@codemirror/view';
import { shallowRef } from 'vue';
import type { Place } from '../../../../src-main/protocol/debug';
import { api } from '../../../api/api';
import { isMac } from '../../../ui/keys';
import { notify } from '../../../ui/notices';
import { useProjectStore } from '../../../stores/project';
import { placeAt } from '../places';

/** The places that were left for a definition, the latest last. */
export const departures = shallowRef<Place[]>([]);

export async function goToDefinition(
  view: EditorView,
  position = view.state.selection.main.head,
): Promise<void> {
  const place = placeAt(view.state, position);
  const definition = await api.language.definition(place);
  if (!definition) return notify('There is no defined name at the cursor.');
  departures.value = [...departures.value, place];
  await useProjectStore().reveal(definition);
}

export async function goBack(): Promise<void> {
  const place = departures.value.at(-1);
  departures.value = departures.value.slice(0, -1);
  if (place) await useProjectStore().reveal(place);
}

export const definitionOnClick = [
  // Ctrl and a click would add a cursor, so that moves to Alt.
  EditorView.clickAddsSelectionRange.of(({ altKey }) => altKey),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const position = view.posAtCoords(event);
      if (event.button !== 0 || !(isMac ? event.metaKey : event.ctrlKey) || position === null) return false;
      void goToDefinition(view, position);
      return true;
    },
  }),
];
