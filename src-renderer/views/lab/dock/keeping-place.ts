/**
 * Makes a change to the dock, and puts back the focus, the caret and the scrolling. Dockview moves a pane by taking it
 * out of the page, which loses all three, and what is typed next would land at the start of the file.
 */
export function keepingPlace(change: () => void): void {
  const focused = document.activeElement;
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
  const scrolled = [...document.querySelectorAll('[data-pane] *')]
    .map((element) => ({ element, top: element.scrollTop, left: element.scrollLeft }))
    .filter(({ top, left }) => top > 0 || left > 0);

  change();

  if (focused instanceof HTMLElement && document.activeElement !== focused) {
    focused.focus({ preventScroll: true });
    if (focused.isContentEditable && anchorNode?.isConnected && focusNode?.isConnected)
      getSelection()?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
  }
  for (const { element, top, left } of scrolled) element.scrollTo({ top, left });
}
