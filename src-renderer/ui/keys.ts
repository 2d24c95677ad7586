// Keys are named as in `F5`, `Shift+F11` or `Mod+S`. Mod is Ctrl, or ⌘ on a Mac.
export const isMac = navigator.userAgent.includes('Macintosh');

/** The keys that macOS keeps for itself, and what stands in for each. */
const MAC_STAND_INS: Record<string, string | undefined> = {
  F11: 'Mod+F10',
  'Shift+F11': 'Mod+Shift+F10',
  'Mod+F1': 'Alt+F1',
  'Ctrl+Space': 'Alt+Escape',
};

/** The signs that commands use, by `keyCode`, which follows the layout, and by `code`, which is a US position. */
const SIGNS = [
  { sign: ',', keyCode: 188, code: 'Comma' },
  { sign: '.', keyCode: 190, code: 'Period' },
  { sign: '/', keyCode: 191, code: 'Slash' },
  { sign: '[', keyCode: 219, code: 'BracketLeft' },
  { sign: ']', keyCode: 221, code: 'BracketRight' },
];

const isSignOrDigit = (key: string): boolean => /^[!-~]$/.test(key) && !/[a-z]/i.test(key);

/** The keys that this system lets through for `keys`, the one to show first. */
export function keysOnThisSystem(keys: string): string[] {
  const standIn = isMac ? MAC_STAND_INS[keys] : undefined;
  return standIn ? [standIn, keys] : [keys];
}

/** Whether AltGr, or Option on a Mac, is held only because the layout needs it for a sign, as AZERTY does for `[`. */
function isThirdLevel(event: KeyboardEvent): boolean {
  const isHeld = isMac ? event.altKey : event.getModifierState('AltGraph') || (event.ctrlKey && event.altKey);
  return isHeld && isSignOrDigit(event.key);
}

/** What a key is called where `event.key` is no help: Option turns `.` into `≥`, and Cyrillic has no `S`. */
function latinNameOf({ key, keyCode, code, shiftKey }: KeyboardEvent): string | undefined {
  if (key !== 'Dead' && /^[ -~]+$/.test(key)) return key;
  if (keyCode >= 65 && keyCode <= 90) return String.fromCharCode(keyCode);
  const known = SIGNS.find((each) => each.keyCode === keyCode);
  return (known ?? SIGNS.find((each) => each.code === code && !shiftKey))?.sign;
}

/** Whether the press is one that would type or move in a field, and no shortcut. */
export function isPlainKey(event: KeyboardEvent): boolean {
  if (/^F\d+$/.test(event.key) || event.metaKey) return false;
  return isThirdLevel(event) || !(event.ctrlKey || event.altKey);
}

/** Whether `event` is the press that `keys` names, on whatever layout. */
export function matchesKeys(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split('+');
  const last = parts.pop() ?? '';
  const key = { Plus: '+', Space: ' ' }[last] ?? last;
  const mod = parts.includes('Mod');
  const isTyped = isThirdLevel(event) && !parts.includes('Alt');
  // Which digits and signs need Shift depends on the layout.
  const anyShift = isSignOrDigit(key) && !parts.includes('Shift');
  return (
    (latinNameOf(event)?.toLowerCase() === key.toLowerCase() || (!isTyped && event.code === `Digit${key}`)) &&
    (event.ctrlKey && (isMac || !isTyped)) === (parts.includes('Ctrl') || (mod && !isMac)) &&
    event.metaKey === (mod && isMac) &&
    (event.altKey && !isTyped) === parts.includes('Alt') &&
    (anyShift || event.shiftKey === parts.includes('Shift'))
  );
}

export function describeKeys(keys: string): string {
  return keys
    .replace('Mod', isMac ? '⌘' : 'Ctrl')
    .replace('Alt', isMac ? '⌥' : 'Alt')
    .replace('Plus', '+')
    .replace('Arrow', '');
}
