import { EditorView } from '@codemirror/view';
import { shallowRef } from 'vue';
import type { Place } from '../../../../src-main/protocol/debug';
import { api } from '../../../api/api';
import { isMac } from '../../../ui/keys';
import { notify } from '../../../ui/notices';
import { useProjectStore } from '../../../stores/project';
import { placeAt } from '../places';

/** The places that were left for a definition, the latest last. */
export const placesLeft = shallowRef<Place[]>([]);

export async function goToDefinition(
  view: EditorView,
  position = view.state.selection.main.head,
): Promise<void> {
  const place = placeAt(view.state, position);
  const definition = await api.language.definition(place);
  if (!definition) return notify('There is no defined name at the cursor.');
  placesLeft.value = [...placesLeft.value, place];
  await useProjectStore().reveal(definition);
}

export async function goBack(): Promise<void> {
  const place = placesLeft.value.at(-1);
  placesLeft.value = placesLeft.value.slice(0, -1);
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
