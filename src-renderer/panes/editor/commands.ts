import { startCompletion } from '@codemirror/autocomplete';
import { redo, toggleComment, undo } from '@codemirror/commands';
import { gotoLine, openSearchPanel } from '@codemirror/search';
import type { EditorView } from '@codemirror/view';
import { nextTick, watch } from 'vue';
import type { Place } from '../../../src-main/protocol/debug';
import { useProblemsStore, type Problem } from '../../stores/problems';
import { api } from '../../api/api';
import { useCommands, inMenu, type BareCommand } from '../../ui/commands';
import { notify } from '../../ui/notices';
import { useLayoutStore } from '../../stores/layout';
import { useMachineStore } from '../../stores/machine';
import { useProjectStore } from '../../stores/project';
import { editCondition, toggleBreakpoint } from './debugging/breakpoint-gutter';
import { useDocumentsStore } from './documents';
import { isAssembly } from './file-kind';
import { placesLeft, goBack, goToDefinition } from './language/definition';
import { showHelpAtCursor } from './language/hover';
import { placeAt } from './places';

/** The Edit menu, and the debugger's commands that need the cursor. */
export function useEditorCommands(): void {
  const project = useProjectStore();
  const problems = useProblemsStore();
  const machine = useMachineStore();
  const layout = useLayoutStore();
  const { view, applyFix } = useDocumentsStore();
  const cursor = (): Place => placeAt(view.state, view.state.selection.main.head);
  const inAssembly = (): boolean => isAssembly(project.activeFile);
  watch(
    () => project.id,
    () => (placesLeft.value = []),
  );

  /** A command from a menu needs the editor in front, and with the focus. */
  const inEditor = (run: (view: EditorView) => unknown) => async (): Promise<void> => {
    layout.show('source');
    await nextTick();
    view.focus();
    await run(view);
  };

  /** Takes the fix nearest to the cursor, among those of its line. */
  async function quickFix(): Promise<void> {
    const { file, line, column } = cursor();
    const [nearest] = problems.all
      .filter((problem) => problem.fix && problem.file === file && problem.line === line)
      .sort((a, b) => Math.abs(a.column - column) - Math.abs(b.column - column));
    if (nearest?.fix) await applyFix(nearest.fix);
    else notify('This line has no quick fix.');
  }

  async function nextProblem(): Promise<void> {
    const { file, line, column } = cursor();
    const isLater = (problem: Problem): boolean =>
      problem.file === file && (problem.line - line || problem.column - column) > 0;
    const inOrder = [...problems.all].sort(
      (a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column,
    );
    const next =
      inOrder.find(isLater) ?? inOrder.find((problem) => problem.file.localeCompare(file) > 0) ?? inOrder[0];
    await project.reveal({ file: next.file, line: next.line, column: next.column });
    await nextTick();
    await showHelpAtCursor(view);
  }

  function cycleFiles(step: number): Promise<void> {
    const index = project.files.findIndex(({ name }) => name === project.activeFile);
    return project.show(project.files[(index + step + project.files.length) % project.files.length].name);
  }

  // Undo and Redo name no keys here, so that other fields keep theirs. The editor has its own.
  // prettier-ignore
  const editing: BareCommand[] = [
    { id: 'history.undo', title: 'Undo in the source', run: inEditor(undo) },
    { id: 'history.redo', title: 'Redo in the source', run: inEditor(redo) },
    { id: 'find.open', title: 'Find and replace', keys: ['Mod+F', 'Ctrl+H'], run: inEditor(openSearchPanel) },
    { id: 'code.comment', title: 'Toggle comment', keys: 'Mod+/', run: inEditor(toggleComment) },
    { id: 'code.complete', title: 'Suggest a name', keys: 'Ctrl+Space', enabled: inAssembly, run: inEditor(startCompletion) },
    { id: 'code.help', title: 'Explain what is at the cursor', keys: 'Mod+K', enabled: inAssembly, run: inEditor(showHelpAtCursor) },
    { id: 'code.fix', title: 'Quick fix', keys: 'Alt+Enter', enabled: inAssembly, run: inEditor(quickFix) },
    { id: 'go.definition', title: 'Go to definition', keys: 'F12', enabled: inAssembly, run: inEditor(goToDefinition) },
    { id: 'go.back', title: 'Go back from the definition', keys: 'Shift+F12', enabled: () => placesLeft.value.length > 0, run: goBack },
    { id: 'go.line', title: 'Go to line…', keys: 'Mod+L', run: inEditor(gotoLine) },
    { id: 'go.problem', title: 'Go to next problem', keys: 'F2', enabled: () => problems.all.length > 0, run: nextProblem },
    { id: 'go.nextFile', title: 'Next file', keys: 'Alt+PageDown', run: () => cycleFiles(1) },
    { id: 'go.previousFile', title: 'Previous file', keys: 'Alt+PageUp', run: () => cycleFiles(-1) },
  ];

  function runToCursor(): Promise<unknown> {
    const { file, line } = cursor();
    return api.debug.run({ kind: 'cursor', file, line });
  }

  // prettier-ignore
  useCommands([
    ...inMenu('edit', editing),
    { id: 'cursor.run', title: 'Run to cursor', menu: 'debug', keys: 'Ctrl+F10', enabled: () => inAssembly() && machine.isLoaded && !problems.hasErrors, run: runToCursor },
    { id: 'cursor.breakpoint', title: 'Toggle breakpoint', menu: 'debug', keys: 'F9', enabled: inAssembly, run: () => toggleBreakpoint(view) },
    { id: 'cursor.condition', title: 'Breakpoint with a condition…', menu: 'debug', keys: 'Shift+F9', enabled: inAssembly, run: () => editCondition(view) },
  ]);
}
