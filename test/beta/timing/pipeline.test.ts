import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src-main/beta/machine/machine';
import { Pipeline, PIPELINE_MODES } from '../../../src-main/beta/timing/pipeline';
import { Recording } from '../../../src-main/debugger/history/recording';
import { PipelineDiagrams } from '../../../src-main/debugger/pipeline-view';
import { programOf } from '../../support/programs';
import { randomSources } from '../../support/random-programs';
import { simulate, traceOf } from './plain-pipeline';

function countsOf(program, mode, steps = 10_000, setup = {}) {
  const pipeline = new Pipeline(mode);
  const machine = new Machine(program, { seed: 1, timingModels: [pipeline], ...setup });
  machine.run(steps);
  return pipeline.report();
}

/** Gives the diagram at any step of a program's run. */
function diagramsOf(program, mode) {
  const pipeline = new Pipeline(mode);
  const limits = { stepsPerCheckpoint: 32, checkpointBytes: 2 ** 24, timeReadings: 100 };
  const recording = new Recording(program, { seed: 1, timingModels: [pipeline], limits });
  const diagrams = new PipelineDiagrams(recording);
  return (step) => {
    recording.approach(step);
    recording.advance(step - recording.step);
    return diagrams.draw(pipeline);
  };
}

/** The last columns at a step, as a line of names for each stage. */
function rowsOf(text, step, count, mode = 'bypass') {
  const { steps, columns } = diagramsOf(programOf(text), mode)(step);
  const nameOf = (slot, stage) => {
    if (slot?.kind !== 'instruction') return slot ? (slot.fetched?.name ?? 'NOP') : '-';
    const { path, fetched } = steps.find(({ step }) => step === slot.step);
    return path.kind === 'interrupt' || (path.kind === 'trap' && stage > 1) ? 'BNE' : fetched.name;
  };
  const shown = columns.slice(-count);
  return [
    ...[0, 1, 2, 3, 4].map((stage) => shown.map(({ slots }) => nameOf(slots[stage], stage)).join(' ')),
    shown.map(({ bypasses }) => bypasses.map(({ stage }) => stage).join('+') || '-').join(' '),
  ];
}

test.each([
  ['ADDC(R1, 1, R2)', [0, 0, 0, 0], [3, 2, 1, 0]],
  ['LD(R1, 0, R2)', [2, 1, 0, 0], [3, 2, 1, 0]],
  ['LDR(0, R2)', [2, 1, 0, 0], [3, 2, 1, 0]],
  ['LD(R1, 0, R31)', [0, 0, 0, 0], [0, 0, 0, 0]],
])('the stalls of a use 1, 2, 3 and 4 instructions after %s', (producer, ...expected) => {
  for (const use of ['ADD(R31, R2, R3)', 'ST(R2, 100, R31)', 'SUBC(R2, 1, R3)']) {
    const stalls = PIPELINE_MODES.map((mode) =>
      [0, 1, 2, 3].map(
        (gap) => countsOf(programOf(`${producer} ${'CMOVE(1, R9) '.repeat(gap)} ${use}`), mode).stalls,
      ),
    );
    expect(stalls).toEqual(expected);
  }
});

test('a taken branch annuls a fetch, even to the next word; one not taken annuls none', () => {
  expect(countsOf(programOf('BR(next)\nnext: BNE(R31, next) CMOVE(1, R1)'), 'bypass')).toEqual({
    cycles: 3 + 1 + 4,
    stalls: 0,
    annulled: 1,
  });
});

// The situations are those of the lecture and the worksheet of MIT's 6.004, and so are the expected columns.
describe("the course's diagrams", () => {
  test('a loop that sums an array', () => {
    const text = `CMOVE(9, R4)
      again: SUBC(R4, 1, R4) MULC(R4, 4, R5) LD(R5, 0x400, R6) ADD(R6, R7, R7) BNE(R4, again) BR(0)`;
    expect(rowsOf(text, 11, 9)).toEqual([
      'MULC LD ADD BNE BNE BNE BEQ SUBC MULC',
      'SUBC MULC LD ADD ADD ADD BNE NOP SUBC',
      'NOP SUBC MULC LD NOP NOP ADD BNE NOP',
      'BNE NOP SUBC MULC LD NOP NOP ADD BNE',
      'ADD BNE NOP SUBC MULC LD NOP NOP ADD',
      '- ALU ALU - - WB - - -',
    ]);
  });

  test('a store that waits for a load behind a taken branch', () => {
    const text = `CMOVE(400, R4)
      again: SUBC(R4, 4, R4) CMPLTC(R4, 10, R5) BF(R5, other) LD(R4, 0x400, R6) BR(store)
      other: LD(R4, 0x800, R6)
      store: ST(R6, 0xC00, R31) BNE(R4, again) ADDC(R6, 1, R6)`;
    expect(rowsOf(text, 12, 10).slice(0, 3)).toEqual([
      'SUBC CMPLTC BEQ LD LD ST BNE BNE BNE ADDC',
      'NOP SUBC CMPLTC BEQ NOP LD ST ST ST BNE',
      'BNE NOP SUBC CMPLTC BEQ NOP LD NOP NOP ST',
    ]);
  });

  test('without bypassing, a use waits until the cycle after WB', () => {
    expect(rowsOf('ADDC(R4, 1, R5) SUBC(R5, 1, R6) MUL(R7, R8, R9)', 1, 6, 'stall')).toEqual([
      'ADDC SUBC MUL MUL MUL MUL',
      '- ADDC SUBC SUBC SUBC SUBC',
      '- - ADDC NOP NOP NOP',
      '- - - ADDC NOP NOP',
      '- - - - ADDC NOP',
      '- - - - - -',
    ]);
  });

  test('an illegal instruction becomes a BNE after RF, and the fetch behind it is annulled', () => {
    const text = '.options nodiv\nBR(start) XOR(R1, R1, R1) HALT()\nstart: DIV(R4, R5, R6) ADDC(R6, 1, R6)';
    expect(rowsOf(text, 2, 3).slice(0, 3)).toEqual(['ADDC XOR HALT', 'DIV NOP XOR', 'NOP BNE NOP']);
  });

  test('an interrupt replaces the instruction in IF, and annuls nothing', () => {
    const text = `.options clock\nBR(start) HALT() XOR(R1, R1, R1) HALT()
      start: CMOVE(user, R1) JMP(R1)
      user: SUB(R2, R2, R2) OR(R3, R3, R3) BR(user)`;
    const program = programOf(text);
    const step = traceOf(program, 20_000).findIndex(({ writes }) => writes === 30);
    const [inIf, inRf] = rowsOf(text, step + 1, 2);
    expect([inIf, inRf]).toEqual(['XOR HALT', 'BNE XOR']);
  });
});

test.each(PIPELINE_MODES)('%s: random programs count as in a plain simulator, on both tiers', (mode) => {
  const property = fc.property(randomSources(), (source) => {
    const program = programOf(source);
    const { counts } = simulate(traceOf(program, 12_000), mode);
    for (const translation of ['never', 'at-once']) {
      expect(countsOf(program, mode, 12_000, { translation })).toEqual(counts);
    }
  });
  fc.assert(property, { numRuns: 8 });
});

test.each(PIPELINE_MODES)('%s: the diagram at any step is that of the plain simulator', (mode) => {
  const property = fc.property(randomSources(), fc.array(fc.nat(300), { minLength: 5 }), (source, steps) => {
    const program = programOf(source);
    const trace = traceOf(program, 310);
    const plain = simulate(trace, mode);
    const diagramAt = diagramsOf(program, mode);
    for (const step of steps.filter((step) => step < trace.length)) {
      for (const { cycle, slots, bypasses } of diagramAt(step).columns) {
        const labels = slots
          .slice(1)
          .map((slot) => slot && (slot.kind === 'instruction' ? slot.step : 'NOP'));
        expect(labels).toEqual(plain.columns[cycle - 1]);
        expect(bypasses.map(({ stage }) => stage)).toEqual(plain.bypasses[cycle - 1]);
      }
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test('the diagram ends in the cycle that the run is counted to', () => {
  const program = programOf('LD(0, R1) ADD(R1, R1, R2) BR(end)\nend: HALT()');
  expect(diagramsOf(program, 'bypass')(3).columns.at(-1).cycle).toBe(countsOf(program, 'bypass').cycles);
});
