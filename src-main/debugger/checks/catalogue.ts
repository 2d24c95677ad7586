/** The run-time checks. One that doesn't pause leaves a note. */
export const CHECKS = {
  'register-clobbered': { title: 'A register is not restored', pauses: true },
  'stack-imbalance': { title: 'SP or BP is unbalanced at a return', pauses: true },
  'wrong-return': { title: 'A return goes to the wrong place', pauses: true },
  'argument-order': { title: 'A procedure gets its arguments in the wrong order', pauses: true },
  'store-into-code': { title: 'A store overwrites code', pauses: true },
  'data-executed': { title: 'Execution runs into data', pauses: true },
  'illegal-instruction': { title: 'An illegal instruction', pauses: true },
  'stack-overflow': { title: 'The stack runs off the end of memory', pauses: true },
  'unaligned-access': { title: 'An unaligned access', pauses: false },
  'stack-outgrown': { title: 'The stack outgrows its reserved words', pauses: false },
  'negative-index': { title: 'A negative RANDOM is used as an index', pauses: false },
} as const;

export type CheckCode = keyof typeof CHECKS;

export const CHECK_CODES = Object.keys(CHECKS) as CheckCode[];

export interface CheckSwitch {
  code: string;
  title: string;
  pauses: boolean;
  enabled: boolean;
}
