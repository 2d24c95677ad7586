import { afterEach, expect, test, vi } from 'vitest';

async function keysOn(userAgent: string) {
  vi.resetModules();
  vi.stubGlobal('navigator', { userAgent });
  return import('../../src-renderer/ui/keys');
}
afterEach(() => void vi.unstubAllGlobals());

/** `held` names the modifiers, as in `alt shift`. */
function press(key: string, code: string, keyCode: number, held = '') {
  const flags = ['ctrl', 'alt', 'shift', 'meta'].map((name) => [
    `${name}Key`,
    held.split(' ').includes(name),
  ]);
  return { key, code, keyCode, ...Object.fromEntries(flags), getModifierState: () => held.includes('AltGr') };
}

const BOUND = ['Alt+.', 'Alt+,', '[', ']', '.', ',', '0', 'Mod+0', 'Mod+1', 'Mod+S', 'S', 'Mod+/', 'Mod+-'];

test.each([
  ['Macintosh', 'US Option and a full stop', press('≥', 'Period', 190, 'alt'), ['Alt+.'], false],
  ['Macintosh', 'US Option and a comma, with no keyCode', press('≤', 'Comma', 0, 'alt'), ['Alt+,'], false],
  ['Macintosh', 'AZERTY Option and a comma', press('∞', 'KeyM', 188, 'alt'), ['Alt+,'], false],
  ['Macintosh', 'AZERTY Option and a full stop', press('•', 'Comma', 190, 'alt shift'), ['Alt+.'], false],
  ['Macintosh', 'AZERTY [', press('[', 'Digit5', 53, 'alt shift'), ['['], true],
  [
    'Macintosh',
    'AZERTY backslash, where US has its full stop',
    press('\\', 'Period', 191, 'alt shift'),
    [],
    true,
  ],
  ['Macintosh', 'AZERTY ⌘1', press('&', 'Digit1', 49, 'meta'), ['Mod+1'], false],
  ['Windows', 'AZERTY [ by Ctrl and Alt', press('[', 'Digit5', 53, 'ctrl alt'), ['['], true],
  ['Linux', 'AZERTY ] by AltGr', press(']', 'Minus', 219, 'AltGr'), [']'], true],
  ['Linux', 'AZERTY @, on the key of 0', press('@', 'Digit0', 48, 'AltGr'), [], true],
  ['Windows', 'Belgian |, on the key of 1', press('|', 'Digit1', 49, 'ctrl alt'), [], true],
  ['Windows', 'AZERTY Alt and a full stop', press('.', 'Comma', 190, 'alt shift'), ['Alt+.'], false],
  ['Windows', 'AZERTY Ctrl+/', press('/', 'Period', 191, 'ctrl shift'), ['Mod+/'], false],
  ['Windows', 'AZERTY 0 without Shift', press('à', 'Digit0', 48), ['0'], true],
  ['Windows', 'Cyrillic Ctrl+S', press('ы', 'KeyS', 83, 'ctrl'), ['Mod+S'], false],
])('%s: %s', async (system, _name, event, matched, isPlain) => {
  const { matchesKeys, isPlainKey } = await keysOn(system);
  expect(BOUND.filter((keys) => matchesKeys(event, keys))).toEqual(matched);
  expect(isPlainKey(event)).toBe(isPlain);
});

test('a key that macOS takes has a stand-in there, and only there', async () => {
  const mac = await keysOn('Macintosh');
  expect(mac.keysOnThisSystem('F11').map(mac.describeKeys)).toEqual(['⌘+F10', 'F11']);
  expect((await keysOn('Windows')).keysOnThisSystem('F11')).toEqual(['F11']);
});
