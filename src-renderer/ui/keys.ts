export const isMac = navigator.userAgent.includes('Macintosh');

/** Whether `event` is the press that `keys` names, such as `F5`, `Shift+F11` or `Mod+S`. Mod is Ctrl, or ⌘ on a Mac. */
export function matchesKeys(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split('+');
  const last = parts.pop() ?? '';
  const key = { Plus: '+', Space: ' ' }[last] ?? last;
  const mod = parts.includes('Mod');
  // Which digits and signs need Shift depends on the keyboard's layout.
  const anyShift = /^[^a-z ]$/i.test(key) && !parts.includes('Shift');
  return (
    (event.key?.toLowerCase() === key.toLowerCase() || event.code === `Digit${key}`) &&
    event.ctrlKey === (parts.includes('Ctrl') || (mod && !isMac)) &&
    event.metaKey === (mod && isMac) &&
    event.altKey === parts.includes('Alt') &&
    (anyShift || event.shiftKey === parts.includes('Shift'))
  );
}

export function describeKeys(keys: string): string {
  return keys
    .replace('Mod', isMac ? '⌘' : 'Ctrl')
    .replace('Plus', '+')
    .replace('Arrow', '');
}
