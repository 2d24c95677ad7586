import { hex } from '../../beta/architecture';
import { explainFailure } from '../explain/explain-failure';
import { play } from '../scenario';
import { withoutRun } from '../verdict';
import type { Finding, Replay } from '../verdict';
import type { Failure, Trial } from './trial';

/** Of a long sequence of calls, the first few and the last ones are told. */
const FIRST_LINES = 4;
const LAST_LINES = 20;

interface InputLine {
  line: string;
  /** Of an array. */
  byteAddress?: number;
}

/** The findings for a failed run, with its input. Their replays are added to `replays`. */
export function describeFailure(trial: Trial, failure: Failure, replays: Replay[]): Finding[] {
  const { bench, test } = trial;
  const { runCase, zeros, step, mismatch } = failure;
  const told: InputLine[] = [];
  play(
    bench.harness,
    trial.scenario(runCase, { tell: (line, byteAddress) => told.push({ line, byteAddress }) }),
    { zeros },
  );
  const { interpreter } = bench;
  const endStep = bench.harness.log.steps;

  const firstReplay = replays.length;
  let findings: Finding[];
  if (mismatch && endStep === 0) {
    const { code = 'wrong-result', message, remedy, expected, actual } = mismatch;
    const place = { file: bench.solution.ownFiles[0] ?? test.file, line: 1, column: 1 };
    findings = [{ ...withoutRun({ severity: 'error', code, message, remedy, ...place }), expected, actual }];
  } else {
    findings = explainFailure(bench.harness, trial.scenario(runCase), { zeros, replays, about: test.only });
  }
  for (let index = firstReplay; index < replays.length; index++)
    replays[index] = { ...replays[index], endStep, program: interpreter.annotate(replays[index].program) };

  const notes = [
    ...(test.only && !trial.reference?.isLive
      ? [
          {
            message: `Grading also tries this test with right files in place of all but ${test.only.join(', ')}.`,
          },
        ]
      : []),
    ...(test.hint ? [{ message: `Hint: ${test.hint}` }] : []),
    ...(step && mismatch && !test.hidden
      ? [{ message: `The test's step, on line ${step.line} of ${step.file}: ${step.text}` }]
      : []),
  ];
  return findings.map((finding, index) => ({
    ...finding,
    input: shortened(withAddresses(told)),
    notes: index === 0 ? [...(finding.notes ?? []), ...notes] : finding.notes,
  }));
}

/** An array that the input points to by a number, as it does to a list's nodes, says where it lies. */
function withAddresses(told: InputLine[]): string[] {
  const numbers = new Set(told.flatMap(({ line }) => line.match(/0x\w+/g) ?? []));
  return told.map(({ line, byteAddress }) =>
    byteAddress !== undefined && numbers.has(hex(byteAddress, 1))
      ? line.replace(' = ', ` at ${hex(byteAddress, 1)} = `)
      : line,
  );
}

function shortened(lines: string[]): string[] {
  const left = lines.length - FIRST_LINES - LAST_LINES;
  return left <= 1
    ? lines
    : [...lines.slice(0, FIRST_LINES), `… ${left} more …`, ...lines.slice(-LAST_LINES)];
}
