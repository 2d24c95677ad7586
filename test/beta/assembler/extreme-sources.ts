const HEADER = '.include beta.uasm\n';
const series = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const main = (...lines) => ({ 'main.asm': HEADER + lines.flat().join('\n') });
const doubling = (leaf) =>
  main(
    `.macro M0() ${leaf}`,
    series(60, (n) => `.macro M${n + 1}() M${n}() M${n}()`),
    'M60()',
  );
const doublingFiles = (leaf) => ({
  ...main('.include f60'),
  ...Object.fromEntries(series(60, (n) => [`f${n + 1}`, `.include f${n}\n.include f${n}`])),
  f0: leaf,
});

/** Sources past a limit, each with the code of its refusal. The tests check the code, and the benchmark the time. */
export const EXTREME_SOURCES: Record<string, [code: string, files: () => Record<string, string>]> = {
  'exponential macros that place nothing': ['limit', () => doubling('')],
  'exponential macros that place bytes': ['limit', () => doubling('HALT()')],
  'exponential macros that stay in place': ['limit', () => doubling('. = 0 HALT()')],
  'exponential macros with a mistake': ['limit', () => doubling('{ a: a: 1/0 NONE(none) M0() }')],
  'exponential macros that pad': ['limit', () => doubling('{ . = 1\n.align 0x40000 }')],
  'exponential macros with a long heading': [
    'limit',
    () => doubling(`.macro X(${series(20_000, (n) => `p${n}`)}) 1`),
  ],
  'exponential macros with a long bad line': ['limit', () => doubling(`? ${'a: '.repeat(20_000)}`)],
  'exponential includes': ['limit', () => doublingFiles('')],
  'exponential includes of a long name': ['limit', () => doublingFiles(`.include ${'a/'.repeat(50_000)}`)],
  'exponential includes of a long file': ['limit', () => doublingFiles('x = 1\n'.repeat(50_000))],
  "macros in macros in the browser's dialect": [
    'open-macro',
    () => ({ 'main.asm': `// a\n${'.macro A() {'.repeat(100_000)}` }),
  ],
  'a cycle of includes': [
    'included-again',
    () => ({ ...main('.include a'), a: '.include b', b: '.include a' }),
  ],
  'a long chain of includes': [
    'limit',
    () => ({
      ...main('.include f0'),
      ...Object.fromEntries(series(300, (n) => [`f${n}`, `.include f${n + 1}`])),
    }),
  ],
  'a long chain of macros': [
    'limit',
    () =>
      main(
        '.macro M0() 1',
        series(300, (n) => `.macro M${n + 1}() M${n}()`),
        'M300()',
      ),
  ],
  'deep parentheses': ['limit', () => main(`${'('.repeat(100_000)}1${')'.repeat(100_000)}`)],
  'many signs': ['limit', () => main(`${'-'.repeat(100_000)}1`)],
  'deep macro definitions': [
    'limit',
    () =>
      main(
        series(300, (n) => `.macro M${n}()`).join(' '),
        series(300, (n) => `M${n}()`),
      ),
  ],
  'a huge source': ['limit', () => main('| comment\n'.repeat(300_000))],
  'nothing but bad lines': ['limit', () => main('?\n'.repeat(900_000))],
  'many macros full of bad lines': [
    'limit',
    () =>
      main(
        series(9000, (n) => `.macro M${n}() {${'?\n'.repeat(90)}}`),
        '?\n'.repeat(200),
      ),
  ],
  'many unknown names among many known': ['limit', () => main(series(100_000, (n) => `a${n} = b${n}`))],
  'one unknown name all along a line': ['undefined-symbol', () => main('x '.repeat(100_000))],
  'many divisions by zero': ['limit', () => main('1/0\n'.repeat(100_000))],
  'many warnings on one line': ['image-too-large', () => main('PUSH(1) '.repeat(50_000))],
  'a huge reservation': ['image-too-large', () => main('STORAGE(100000000)')],
  'a huge alignment': ['image-too-large', () => main('1', '.align 0x7FFFFFFF')],
  'bytes past memory': ['image-too-large', () => main('1 '.repeat(300_000))],
  'bytes below address 0': ['image-too-large', () => main('. = -4', 'LONG(1)')],
};
