import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/cli';
import { startLab } from '../../support/lab';

const MAIN = `.include beta.uasm
|; Doubles a register.
.macro DOUBLE(reg) ADD(reg, reg, reg)
rows = 8 | of the maze
|; Where it begins.
start: HALT()
.include part.asm
`;

/** Asks the language service about the place of the ‸ in the included file. */
function ask(question, written) {
  const lines = written.split('\n');
  const line = lines.findIndex((text) => text.includes('‸'));
  const path = scratchFolder({ 'main.asm': MAIN, 'part.asm': written.replace('‸', '') });
  const place = { file: 'part.asm', line: line + 1, column: lines[line].indexOf('‸') + 1 };
  return startLab({ path }).language[question](place);
}

describe('completion', () => {
  const names = (written, keep = () => true) =>
    ask('complete', written)
      ?.suggestions.filter(keep)
      .map(({ name }) => name);

  test("a statement starts with a macro, the user's own too", () => {
    expect(names('loop: DO‸')).toEqual(expect.arrayContaining(['DOUBLE', 'ADDC']));
    expect(names('loop: DO‸')).not.toContain('rows');
  });

  test('an operand is a symbol, and those of the right kind are expected', () => {
    const isExpected = (suggestion) => suggestion.isExpected;
    expect(names('BT(R1, s‸', isExpected)).toEqual(['start']);
    expect(names('ADDC(R1, r‸, R2)', isExpected)).toContain('rows');
    expect(names('PUSH(R‸)', isExpected)).toHaveLength(36);
    expect(names('.macro M(cell) {\nLONG(c‸)\n}', isExpected)).toEqual(['cell']);
  });

  test('directives, options and files', () => {
    expect(names('.‸')).toContain('.breakpoint');
    expect(names('.options t‸')).toContain('tty');
    expect(ask('complete', '.include ma‸')).toMatchObject({
      column: 10,
      suggestions: [{ name: 'main.asm' }, { name: 'beta.uasm' }],
    });
  });

  test.each(['HALT() | AD‸', '.text "AD‸"', '.text "AD‸', '.macro AD‸', '.macro M(a, b‸', 'LONG(0x‸'])(
    'nothing in %j',
    (written) => {
      expect(ask('complete', written)).toBeNull();
    },
  );
});

test('signature help follows the argument, and puts the fitting form first', () => {
  expect(ask('signature', 'LD(R1, (2+‸3), R2)')).toMatchObject({
    name: 'LD',
    argumentIndex: 1,
    forms: [{ operands: ['Ra', 'constant', 'Rc'] }, { operands: ['address', 'Rc'] }],
  });
  expect(ask('signature', "ADDC(R1, ',', ‸")).toMatchObject({ argumentIndex: 2 });
  expect(ask('signature', 'PUSH(R1) DOUBLE(‸')).toMatchObject({
    forms: [{ meaning: 'Doubles a register.' }],
  });
  expect(ask('signature', 'PUSH(R1) ‸')).toBeNull();
});

describe('hover', () => {
  test('an instruction has its meaning and its encoding', () => {
    const { effect, expansion, encoding } = ask('hover', 'AD‸DC(R1, -2, R3)');
    expect(effect).toBe('Rc ← Ra + constant');
    expect(expansion.words).toEqual([
      { address: '0x0004', word: '0xC061FFFE', assembly: 'ADDC(R1, -2, R3)' },
    ]);
    expect(encoding.map(({ bits }) => bits)).toEqual(['110000', '00011', '00001', '1111111111111110']);
  });

  test('a macro has its comment, its definition and what this call placed, despite errors elsewhere', () => {
    expect(ask('hover', 'oops ;\nPUSH(R1) DOU‸BLE(R2)')).toMatchObject({
      title: 'DOUBLE(reg)',
      summary: 'Doubles a register.',
      definition: '.macro DOUBLE(reg) ADD(reg, reg, reg)',
      expansion: { words: [{ assembly: 'ADD(R2, R2, R2)' }], more: 0 },
    });
  });

  test.each([
    ['LONG(ro‸ws)', { title: 'rows = 8 (0x8)', summary: 'of the maze' }],
    ['BR(‸start)', { title: 'start: at address 0 (0x0)', summary: 'Where it begins.' }],
    ['PUSH(BP‸)', { title: 'BP = R27', register: 27 }],
    ['LONG(0xFFFF‸FFE1)', { title: '-31 = 0xFFFFFFE1', effect: '11111111 11111111 11111111 11100001' }],
    ['.ali‸gn', { title: '.align [bytes]' }],
    ['.macro M(rows) LONG(ro‸ws)', { summary: 'A parameter of M(rows).' }],
  ])('%j', (written, expected) => {
    expect(ask('hover', written)).toMatchObject(expected);
  });

  test('a comment has none', () => {
    expect(ask('hover', '| ro‸ws')).toBeNull();
  });
});

test.each([
  ['BR(sta‸rt)', { file: 'main.asm', line: 6, column: 1, endColumn: 6 }],
  ['DOUBLE‸(R1)', { file: 'main.asm', line: 3, column: 8 }],
  ['DOUBLE = 1\nLONG(DOUB‸LE)', { file: 'part.asm', line: 1 }],
  ['.macro M(a, rows) {\nLONG(ro‸ws) }', { file: 'part.asm', line: 1, column: 13 }],
  ['PU‸SH(R1)', { file: 'beta.uasm' }],
  ['.include ./ma‸in.asm', { file: 'main.asm', line: 1 }],
])('the definition for %j', (written, expected) => {
  expect(ask('definition', written)).toMatchObject(expected);
});

describe("in the browser's dialect", () => {
  const HEAD =
    '.include "/shared/beta.uasm"\n.segment A\n/* The first. */\nn@: 1\n.segment B\n// The second.\nn@: 2\n';
  function askThere(question, written) {
    const lines = (HEAD + written).split('\n');
    const line = lines.findIndex((text) => text.includes('‸'));
    const path = scratchFolder({ 'main.asm': lines.join('\n').replace('‸', '') });
    return startLab({ path }).language[question]({
      file: 'main.asm',
      line: line + 1,
      column: lines[line].indexOf('‸') + 1,
    });
  }

  test('a name is that of its own segment', () => {
    expect(askThere('hover', 'LONG(1 | n‸@)')).toMatchObject({
      title: 'n@: at address 0 (0x0) of B, which is 0x4 in memory',
      summary: 'The second.',
    });
    expect(askThere('definition', 'LONG(n‸@)')).toMatchObject({ line: 7 });
  });

  test('help knows its comments, includes, directives and library', () => {
    for (const written of ['// AD‸', '/* a\nAD‸\n*/']) expect(askThere('complete', written)).toBeNull();
    expect(askThere('complete', '.include "be‸"')).toMatchObject({
      column: 11,
      suggestions: [{ name: 'beta.uasm' }],
    });
    expect(askThere('complete', '.seg‸').suggestions.map(({ name }) => name)).toContain('.segment');
    expect(askThere('hover', 'WO‸RD(1)')).toMatchObject({ effect: '4 bytes' });
    expect(askThere('hover', '.align\nBE‸Q(R1, n@)').encoding[0]).toEqual({
      name: 'opcode',
      bits: '011100',
      meaning: 'BEQ',
    });
  });
});
