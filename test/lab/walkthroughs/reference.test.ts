import { describe, expect, test } from 'vitest';
import { includeLine } from '../../../src-main/beta/dialect';
import { instructionsOf } from '../../../src-main/beta/instructions';
import { PROFILE_IDS, PROFILES } from '../../../src-main/beta/profiles';
import { imageWords } from '../../../src-main/beta/program';
import { SIMULATORS } from '../../../src-main/beta/simulators';
import { referenceSections } from '../../../src-main/lab/walkthroughs/reference';
import { assembleFiles } from '../../beta/assembler/support';

describe.each(PROFILE_IDS)('%s', (simulator) => {
  const include = includeLine('beta.uasm', SIMULATORS[simulator].dialect);
  const assembleText = (text) => assembleFiles({ 'main.asm': `${include}\n${text}` }, { simulator });
  const entries = referenceSections(assembleText('').outline).flatMap((section) => section.entries);

  test('every macro of beta.uasm is listed once', () => {
    const shapeOf = (form) => form.replace(/\w+(?=[,)])/g, '_');
    const defined = assembleText('').outline.macros.map(
      ({ name, operands }) => `${name}(${operands.join(', ')})`,
    );
    const listed = entries.map(({ form }) => form).filter((form) => /^\w+\(/.test(form));
    expect(listed.map(shapeOf).sort()).toEqual(defined.map(shapeOf).sort());
  });

  test('each encoding is what the assembler makes of its form', () => {
    const encoded = entries.filter(({ encoding }) => encoding);
    expect(encoded).toHaveLength(instructionsOf(PROFILES[simulator]).length);
    const values = { Ra: 1, Rb: 2, Rc: 3, constant: 44, 'words from PC + 4': 9, '': 0 };
    for (const { form, encoding } of encoded) {
      const { program } = assembleText(`Ra = R1 Rb = R2 Rc = R3 constant = 44 label = 40\n${form}`);
      const bits = encoding.map(({ text, bits }) =>
        text.length === bits && /^[01]+$/.test(text)
          ? text
          : (values[text] ?? Number(text)).toString(2).padStart(bits, '0'),
      );
      expect(parseInt(bits.join(''), 2) | 0, form).toBe(imageWords(program)[0]);
    }
  });
});
