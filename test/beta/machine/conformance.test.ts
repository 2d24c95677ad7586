import { hash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src-main/beta/machine/machine';
import { RunTimeChecks } from '../../../src-main/debugger/checks/run-time-checks';
import { CONFORMANCE, programAt, readJson } from '../../support/programs';

const cases = Object.entries(readJson(join(CONFORMANCE, 'expected.json'))).filter(([, { stop }]) => stop);

describe.each([
  { translation: 'never', checked: false },
  { translation: 'at-once', checked: false },
  { translation: 'when-hot', checked: true },
])("BSim's results, with translation $translation and checks $checked", ({ translation, checked }) => {
  test.each(cases)('%s', (file, { seed, maxSteps, input = '', ...expected }) => {
    const machine = new Machine(programAt(join(CONFORMANCE, file)), {
      seed,
      translation,
      trackCalls: checked,
    });
    if (checked) machine.observe(new RunTimeChecks(machine).observers);
    machine.typeKeys(input);
    let stop;
    do stop = machine.run(maxSteps - machine.steps);
    while (stop === 'paused');

    expect(expected).toMatchObject({
      stop,
      instructions: machine.steps,
      pc: machine.pc >>> 0,
      registers: [...Uint32Array.from(machine.registers)],
      output: machine.terminal.output,
      memorySha256: hash('sha256', machine.bytes),
    });
  });
});
