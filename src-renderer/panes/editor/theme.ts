import { EditorView } from '@codemirror/view';

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

/** Restyles CodeMirror's own parts with the app's tokens. What we add to it is styled in `editor.css`. */
export const theme = EditorView.theme({
  '&.cm-editor': {
    // The assignment's files have 50 columns, which must fit the pane in the smallest window.
    '--code-size': 'clamp(var(--text-sm), 2.75 * var(--width-percent), var(--text-md))',
    height: '100%',
    background: 'var(--surface)',
    color: 'var(--text)',
  },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    font: 'var(--code-size) / 1.55 var(--font-mono)',
    fontVariantLigatures: 'none',
  },
  // CodeMirror learns of a new type size from the content's height, so that must depend on it in a short file too.
  '.cm-content': { minHeight: 'calc(100% - 1em)' },
  '.cm-line': { paddingInline: '0.3125rem 0' },
  '.cm-cursor, .cm-dropCursor': { borderLeft: '2px solid var(--accent)' },
  '.cm-selectionBackground': { background: tint('border-strong', 28) },
  '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: tint('accent', 28),
  },
  '.cm-selectionMatch': { background: tint('accent', 14) },
  '.cm-searchMatch': { background: tint('highlight', 20), outline: `1px solid ${tint('highlight', 60)}` },
  '.cm-searchMatch-selected': { outline: '2px solid var(--highlight)' },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid var(--border-strong)' },
  '.cm-specialChar': { color: 'var(--error)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': {
    minWidth: '3ch',
    padding: '0',
    fontSize: 'var(--text-sm)',
    lineHeight: 'calc(var(--code-size) * 1.55)',
  },
  '.cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--text)', fontWeight: '700' },

  '.cm-panels': { zIndex: '1', background: 'var(--surface-sunken)', color: 'var(--text)' },
  '.cm-panels-top, .cm-panels-bottom': { borderColor: 'var(--border)' },
  '.cm-panel.cm-search': { paddingRight: 'var(--space-5)' },
  '.cm-panel.cm-search label, .cm-dialog label': { fontSize: 'var(--text-sm)' },
  '.cm-panel.cm-search input[type=checkbox]': { verticalAlign: 'middle' },
  '.cm-panel.cm-search [name=close], .cm-dialog-close': {
    width: '1.5rem',
    minHeight: '1.5rem',
    top: 'var(--space-1)',
  },
  '.cm-textfield, .cm-button': {
    minHeight: '1.5rem',
    padding: '0 0.375rem',
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface)',
    fontSize: 'var(--text-sm)',
  },
  '.cm-button': { borderColor: 'var(--border)', textTransform: 'capitalize' },
  '.cm-button:active': { background: 'var(--hover)' },

  '.cm-tooltip': {
    border: '1px solid var(--border)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface-raised)',
    boxShadow: 'var(--shadow)',
    color: 'var(--text)',
  },
  '.cm-tooltip-hover, .cm-tooltip-lint': { maxWidth: '36rem', overflow: 'auto' },
  '.cm-tooltip-section:not(:first-child)': { borderTop: '1px solid var(--border)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '14rem', fontFamily: 'var(--font-mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.125rem var(--space-2)', lineHeight: '1.4' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent-soft)',
    boxShadow: 'inset 2px 0 var(--accent)',
    color: 'var(--text)',
  },
  '.cm-completionMatchedText': { color: 'var(--accent)', fontWeight: '700', textDecoration: 'none' },
  '.cm-completionDetail': { color: 'var(--text-muted)', fontSize: 'var(--text-sm)', fontStyle: 'normal' },
  '.cm-tooltip.cm-completionInfo': { maxWidth: '18rem', padding: 'var(--space-1) var(--space-2)' },

  '.cm-lintRange': { paddingBottom: '0', textUnderlineOffset: '0.25em', textDecorationSkipInk: 'none' },
  '.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--error) 1px' },
  '.cm-lintRange-warning': { backgroundImage: 'none', textDecoration: 'underline dotted var(--warning) 2px' },
  '.cm-lintPoint:after': { borderBottomColor: 'var(--error)' },
  '.cm-gutter-lint': { width: '0.9375rem' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '0.1875rem 0 0 0.125rem' },
  // A cross and a triangle, neither of which can be taken for a breakpoint.
  '.cm-lint-marker': { width: '0.75rem', height: '0.75rem', content: 'normal' },
  '.cm-lint-marker-error': {
    background: 'var(--error)',
    clipPath:
      'polygon(20% 5%, 50% 35%, 80% 5%, 95% 20%, 65% 50%, 95% 80%, 80% 95%, 50% 65%, 20% 95%, 5% 80%, 35% 50%, 5% 20%)',
  },
  '.cm-lint-marker-warning': { background: 'var(--highlight)', clipPath: 'polygon(50% 5%, 100% 95%, 0 95%)' },
  '.cm-diagnostic': { margin: '0', padding: 'var(--space-2) var(--space-3)', borderLeftWidth: '3px' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--error)' },
  '.cm-diagnostic-warning': { borderLeftColor: 'var(--warning)' },
  '.cm-diagnosticAction': {
    minHeight: '1.5rem',
    margin: 'var(--space-1) var(--space-1) 0 0',
    padding: '0 var(--space-2)',
    borderRadius: 'var(--radius)',
    background: 'var(--accent-soft)',
    color: 'var(--accent)',
  },
  '.cm-diagnosticSource': { color: 'var(--text-muted)', fontSize: 'var(--text-xs)', opacity: '1' },
});
