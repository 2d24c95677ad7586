import { drawsNumbers } from './functions';
import { withoutComment } from './parse';
import type { WrittenStep } from './written-step';

/** What must be made ready before some steps are performed. */
export interface Needs {
  reference: boolean;
  arrays: boolean;
  calls: boolean;
  executes: boolean;
  draws: boolean;
  pipelines: boolean;
  /** The labels for a `CallWatch`, if any step asks what was called. */
  watchedLabels: string[] | undefined;
}

export function needsOf(lines: WrittenStep[]): Needs {
  const code = lines.map(({ text }) => withoutComment(text).replace(/"[^"]*"/g, '""')).join('\n');
  const asksAboutCalls = /^must (not )?(recurse|call|stay)\b|\b(depth|calls) ?\(/m.test(code);
  const labels = code.matchAll(/(?:\b(?:call|enter|recurse in) |\bcalls ?\( ?)([\w$.@]+)/g);
  return {
    reference: /^compare |\breference ?\(|times the reference$/m.test(code),
    arrays: /^array /m.test(code),
    calls: /^(let \w+ ?= ?)?(call|enter) /m.test(code),
    executes: /^execute /m.test(code),
    pipelines: /^pipeline /m.test(code),
    draws: drawsNumbers(code),
    watchedLabels: asksAboutCalls ? [...labels].map(([, label]) => label) : undefined,
  };
}
