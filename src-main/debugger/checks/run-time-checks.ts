import type { Diagnostic } from '../../beta/diagnostic';
import type { Machine } from '../../beta/machine/machine';
import type { Observer } from '../../beta/machine/observer';
import type { DebugExtension } from '../extension';
import { callNotes, nearestPlace } from '../naming';
import { checkArgumentOrder } from './argument-order';
import { CHECK_CODES, CHECKS } from './catalogue';
import type { CheckCode } from './catalogue';
import type { Check, CheckReport } from './check';
import { checkDataExecuted, checkIllegalInstructions } from './execution';
import { checkAlignment, checkStackOutgrown, checkStackOverflow, checkStoresIntoCode } from './memory-use';
import { checkNegativeIndexes } from './negative-index';
import { checkReturns } from './returns';

export type RunTimeFinding = Diagnostic & { code: CheckCode; step: number };

/** Findings by their check and instruction. */
export type FindingLog = Map<number, RunTimeFinding>;

/** A program gone wild could otherwise earn a finding for every word of memory. */
const MOST_FINDINGS = 100;

const ALL_CHECKS: Check[] = [
  checkReturns,
  checkArgumentOrder,
  checkStoresIntoCode,
  checkDataExecuted,
  checkIllegalInstructions,
  checkStackOverflow,
  checkAlignment,
  checkStackOutgrown,
  checkNegativeIndexes,
];

/** The checks on one run of a machine that tracks calls. Give `observers` to the machine. They change no result. */
export class RunTimeChecks {
  readonly observers: Observer[];

  constructor(
    private readonly machine: Machine,
    extension: DebugExtension = {},
    enabled: readonly CheckCode[] = CHECK_CODES,
    /** May hold what earlier checks have found in the same run. */
    readonly log: FindingLog = new Map(),
  ) {
    const context = {
      machine,
      extension,
      isOn: (code: CheckCode) => enabled.includes(code),
      report: this.report.bind(this),
    };
    this.observers = ALL_CHECKS.flatMap((check) => check(context) ?? []);
  }

  /** In order of step. */
  get findings(): RunTimeFinding[] {
    return [...this.log.values()].sort((a, b) => a.step - b.step);
  }

  /** The finding that pauses the machine at a step, if there is one. */
  pauseAt(step: number): RunTimeFinding | undefined {
    return this.findings.find((finding) => finding.step === step && CHECKS[finding.code].pauses);
  }

  private report(code: CheckCode, explain: () => CheckReport): boolean {
    const { machine, log } = this;
    const key = machine.pcWord * CHECK_CODES.length + CHECK_CODES.indexOf(code);
    if (!log.has(key) && log.size < MOST_FINDINGS) {
      const { place = nearestPlace(machine), step = machine.steps, notes = [], ...explanation } = explain();
      log.set(key, {
        severity: 'warning',
        code,
        ...explanation,
        notes: [...notes, ...callNotes(machine)],
        ...place,
        step,
      });
    }
    return CHECKS[code].pauses && log.get(key)?.step === machine.steps;
  }
}
