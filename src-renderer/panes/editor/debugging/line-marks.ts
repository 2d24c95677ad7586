// What other panes show in the source: the profile's heat beside each line, and the lines that are pointed at.
import { RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker, type DecorationSet } from '@codemirror/view';
import { watch } from 'vue';
import { grouped } from '../../../../src-main/base/grouped';
import { useProblemsStore } from '../../../stores/problems';
import { useProfileStore } from '../../../stores/profile';
import { useSelectionStore } from '../../../stores/selection';
import { element } from '../dom';
import { fileName, lineAt } from '../places';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });
const MARKED = Decoration.line({ class: 'source-marked' });

class HeatMarker extends GutterMarker {
  constructor(
    readonly cost: number,
    /** Of the costliest line's cost, in percent. */
    readonly heat: number,
    readonly unit: string,
  ) {
    super();
  }

  override eq({ cost, heat, unit }: HeatMarker): boolean {
    return cost === this.cost && heat === this.heat && unit === this.unit;
  }

  override toDOM(): Node {
    const marker = element('div', 'source-heat', COMPACT.format(this.cost));
    marker.title = `${grouped(this.cost)} ${this.unit}`;
    marker.style.setProperty('--heat', `${this.heat}%`);
    return marker;
  }
}

const setHeat = StateEffect.define<RangeSet<GutterMarker>>();
const setMarked = StateEffect.define<DecorationSet>();

const heat = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (shown, { effects, changes }) =>
    effects.find((effect) => effect.is(setHeat))?.value ?? shown.map(changes),
  provide: (field) =>
    EditorView.editorAttributes.from(field, ({ size }): Record<string, string> =>
      size > 0 ? { class: 'has-heat' } : {},
    ),
});

const marked = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarked))?.value ?? shown.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const lineMarks = [
  heat,
  marked,
  gutter({ class: 'source-heats', markers: ({ state }) => state.field(heat) }),
];

/** Keeps both kinds of mark up to date. `shown` changes when the view takes another file. */
export function useLineMarks(view: EditorView, shown: () => unknown): void {
  const profile = useProfileStore();
  const selection = useSelectionStore();
  const problems = useProblemsStore();
  const isHere = ({ file }: { file: string }): boolean => file === view.state.facet(fileName);
  const startOf = (line: number): number => lineAt(view.state.doc, line).from;

  function showHeat(): void {
    // With errors, the profile is of an earlier text, whose lines no longer match.
    const { lines = [], cost: unit = '' } = (problems.hasErrors ? null : profile.view) ?? {};
    const markers = lines
      .filter(isHere)
      .map(({ line, cost }) =>
        new HeatMarker(cost, Math.ceil((100 * cost) / lines[0].cost), unit).range(startOf(line)),
      );
    view.dispatch({ effects: setHeat.of(RangeSet.of(markers, true)) });
  }

  function showMarked(): void {
    const ranges = selection.markedLines.filter(isHere).map(({ line }) => MARKED.range(startOf(line)));
    view.dispatch({ effects: setMarked.of(Decoration.set(ranges, true)) });
  }

  watch([shown, () => profile.view, () => problems.hasErrors], showHeat, { immediate: true });
  watch([shown, () => selection.markedLines], showMarked, { immediate: true });
}
