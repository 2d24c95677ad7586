import { RangeSet, StateEffect, StateField, type EditorState } from '@codemirror/state';
import { gutter, GutterMarker, lineNumbers, type BlockInfo, type EditorView } from '@codemirror/view';
import { withoutComments } from '../../../../src-main/beta/dialect';
import { openProjectDialog } from '../../../stores/project-dialog';
import { useBreakpointsStore, type UserBreakpoint } from '../../../stores/breakpoints';
import { element } from '../dom';
import { dialectFacet } from '../language/highlighting';
import { lineAt, placeAt } from '../places';
import ConditionDialog from './ConditionDialog.vue';

class BreakpointMarker extends GutterMarker {
  constructor(
    readonly look: string,
    readonly description: string,
  ) {
    super();
  }

  override eq(other: BreakpointMarker): boolean {
    return other.look === this.look && other.description === this.description;
  }

  override toDOM(): Node {
    return Object.assign(element('span', `source-breakpoint ${this.look}`), { title: this.description });
  }
}

const WRITTEN = new BreakpointMarker(
  'written',
  'A .breakpoint in the source. Delete the directive to remove it.',
);

const setMarkers = StateEffect.define<RangeSet<GutterMarker>>();

const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (shown, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarkers))?.value ?? shown.map(changes),
});

/** Draws the breakpoints of the file in the view. */
export function showBreakpoints(view: EditorView, breakpoints: UserBreakpoint[]): void {
  const ranges = breakpoints.map((breakpoint) =>
    markerOf(breakpoint).range(lineAt(view.state.doc, breakpoint.line).from),
  );
  view.dispatch({ effects: setMarkers.of(RangeSet.of(ranges, true)) });
}

function markerOf(breakpoint: UserBreakpoint): BreakpointMarker {
  const { line, condition, disabled } = breakpoint;
  const status = useBreakpointsStore().statusOf(breakpoint);
  const shape = condition ? 'conditional' : '';
  if (disabled) return new BreakpointMarker(`${shape} disabled`, 'Breakpoint, switched off');
  if (status?.problem)
    return new BreakpointMarker(`${shape} broken`, `This breakpoint can't pause: ${status.problem}`);
  const where = status?.line && status.line !== line ? `, which pauses on line ${status.line}` : '';
  return new BreakpointMarker(shape, `Breakpoint${where}${condition ? ` when ${condition}` : ''}`);
}

export function toggleBreakpoint(view: EditorView, position = view.state.selection.main.head): void {
  const { file, line } = placeAt(view.state, position);
  useBreakpointsStore().toggle(file, line);
}

export async function editCondition(
  view: EditorView,
  position = view.state.selection.main.head,
): Promise<void> {
  const breakpoints = useBreakpointsStore();
  const { file, line } = placeAt(view.state, position);
  const present = breakpoints.inFile(file).find((breakpoint) => breakpoint.line === line)?.condition ?? '';
  const condition = await openProjectDialog<string>(ConditionDialog, { line, present });
  if (condition !== undefined) breakpoints.set({ file, line, condition: condition || undefined });
}

function hasDirective(state: EditorState, position: number): boolean {
  const { text } = state.doc.lineAt(position);
  return /^[^"]*\.breakpoint(?![\w$.])/.test(withoutComments(text, state.facet(dialectFacet)));
}

const domEventHandlers = {
  click(view: EditorView, { from }: BlockInfo): boolean {
    toggleBreakpoint(view, from);
    return true;
  },
  contextmenu(view: EditorView, { from }: BlockInfo): boolean {
    void editCondition(view, from);
    return true;
  },
};

/** Breakpoints and line numbers. A click on either toggles a breakpoint, and a right click asks for a condition. */
export const breakpointGutter = [
  markers,
  gutter({
    class: 'source-breakpoints',
    renderEmptyElements: true,
    markers: ({ state }) => state.field(markers),
    lineMarker: ({ state }, { from }, others) =>
      others.length === 0 && hasDirective(state, from) ? WRITTEN : null,
    domEventHandlers,
  }),
  lineNumbers({ domEventHandlers }),
];
