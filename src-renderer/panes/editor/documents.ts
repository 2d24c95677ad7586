import { isolateHistory } from '@codemirror/commands';
import { diff } from '@codemirror/merge';
import { Compartment, EditorState } from '@codemirror/state';
import type { Extension, StateEffect, Text, Transaction, TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { defineStore } from 'pinia';
import { markRaw, shallowRef, watch } from 'vue';
import type { QuickFix } from '../../../src-main/protocol/language';
import type { SourceFile } from '../../../src-main/protocol/workspace';
import { useBreakpointsStore, type UserBreakpoint } from '../../stores/breakpoints';
import { useProjectStore } from '../../stores/project';
import { followEdits } from './debugging/follow-edits';
import { extensionsFor } from './extensions';
import { kindOf } from './file-kind';
import { dialectFacet, highlightingFor } from './language/highlighting';
import { rangeOf } from './places';

interface OpenDocument {
  state: EditorState;
  /** The text that the project last had from us, or we from it. */
  text: string;
  removedBreakpoints?: UserBreakpoint[];
  scroll?: StateEffect<unknown>;
}

/** Keeps the comparison of two very different texts short. */
const DIFF_EFFORT = { scanLimit: 2000, timeout: 100 };

/** One editor for all files. Each file keeps its own selection, scrolling and undo history while another shows. */
export const useDocumentsStore = defineStore('documents', () => {
  const project = useProjectStore();
  const breakpoints = useBreakpointsStore();
  const writability = new Compartment();
  const language = new Compartment();
  const highlighting = ({ name }: SourceFile): Extension =>
    highlightingFor(kindOf(name), project.simulator.dialect);
  const documents = new Map<string, OpenDocument>();
  let projectId = project.id;
  /** A new object whenever another document comes into the view. */
  const shown = shallowRef({ name: '' });

  const view = markRaw(
    new EditorView({
      dispatchTransactions(transactions) {
        view.update(transactions);
        for (const transaction of transactions) record(shown.value.name, transaction);
      },
    }),
  );

  // CodeMirror ignores a resize that comes soon after an update, and its line numbers and clicks then miss their lines.
  const resizes = new ResizeObserver(() => view.requestMeasure());
  for (const element of [view.scrollDOM, view.contentDOM]) resizes.observe(element);

  function open(file: SourceFile): OpenDocument {
    let document = documents.get(file.name);
    if (!document) {
      const extensions: Extension = [
        extensionsFor(file.name),
        language.of(highlighting(file)),
        writability.of(EditorState.readOnly.of(file.readOnly)),
      ];
      document = { state: EditorState.create({ doc: file.text, extensions }), text: file.text };
      documents.set(file.name, document);
    }
    return document;
  }

  function record(name: string, transaction: Transaction): void {
    const document = documents.get(name);
    if (!document) return;
    document.state = transaction.state;
    if (!transaction.docChanged) return;
    document.text = transaction.newDoc.toString();
    // The breakpoints follow a text that came from the project by themselves.
    if (document.text === project.file(name)?.text) return;
    void project.edit(name, document.text);
    const { placed, removed } = followEdits(
      { placed: breakpoints.inFile(name), removed: document.removedBreakpoints ?? [] },
      transaction,
    );
    document.removedBreakpoints = removed;
    breakpoints.replaceInFile(name, placed);
  }

  function dispatch(file: SourceFile, spec: TransactionSpec): void {
    if (file.name === shown.value.name) view.dispatch(spec);
    else record(file.name, open(file).state.update(spec));
  }

  /** Takes over a text that changed elsewhere as an edit, so that undo and the cursor survive it. */
  function takeOver(file: SourceFile, { state, text }: OpenDocument): void {
    if (state.readOnly !== file.readOnly) {
      dispatch(file, { effects: writability.reconfigure(EditorState.readOnly.of(file.readOnly)) });
    }
    if (state.facet(dialectFacet).name !== project.simulator.dialect.name)
      dispatch(file, { effects: language.reconfigure(highlighting(file)) });
    if (text === file.text) return;
    const changes = diff(text, file.text, DIFF_EFFORT).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: file.text.slice(fromB, toB),
    }));
    dispatch(file, { changes, annotations: isolateHistory.of('full') });
  }

  function show(file: SourceFile): void {
    rememberScroll();
    shown.value = { name: file.name };
    view.setState(open(file).state);
    restoreScroll();
  }

  /** Behind another tab the editor is out of the page, and reads as scrolled to the top. */
  function rememberScroll(): void {
    const document = documents.get(shown.value.name);
    if (document && view.scrollDOM.clientHeight > 0) document.scroll = view.scrollSnapshot();
  }
  view.scrollDOM.addEventListener('scroll', rememberScroll, { passive: true });

  /** While the editor is hidden, this waits for its return, unless something else scrolls it meanwhile. */
  function restoreScroll(): void {
    view.dispatch({ effects: documents.get(shown.value.name)?.scroll ?? EditorView.scrollIntoView(0) });
  }

  function followProject(): void {
    const isNewProject = project.id !== projectId;
    projectId = project.id;
    for (const [name, document] of documents) {
      const file = project.file(name);
      // An example that is saved into a folder becomes a new project, and its undo history should come along.
      if (file && (!isNewProject || file.text === document.text)) takeOver(file, document);
      else documents.delete(name);
    }
    const active = project.file(project.activeFile);
    if (active && (active.name !== shown.value.name || !documents.has(active.name))) show(active);
  }
  watch(() => [project.id, project.files, project.activeFile], followProject, { immediate: true });

  /** Shows a file and makes one undoable edit in it, with the cursor after it. */
  async function replaceIn(
    name: string,
    change: (doc: Text) => { from: number; to: number; insert: string },
  ): Promise<void> {
    await project.show(name);
    followProject();
    if (view.state.readOnly) return;
    const changes = change(view.state.doc);
    view.dispatch({
      changes,
      selection: { anchor: changes.from + changes.insert.length },
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
    view.focus();
  }

  function applyFix({ place, text }: QuickFix): Promise<void> {
    return replaceIn(place.file, (doc) => ({ ...rangeOf(doc, place), insert: text }));
  }

  return { view, shown, applyFix, replaceIn, restoreScroll };
});
