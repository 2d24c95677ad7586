import { Refusal } from '../base/refusal';
import { compileItems, compileWord } from './expression';
import type { Formula } from './expression';
import type { LineForm } from './grammar';
import type { Perform } from './interpreter';
import { compileInstructionCount, runFor } from './move-steps';
import { itemsOf, textOf } from './values';

/** Two periods of the clock, so that a kernel has switched between its processes before the next key. */
const TYPISTS_PAUSE = '20,000';

// prettier-ignore
export const CONSOLE_STEPS: LineForm<Perform>[] = [
  ['type "TEXT" slowly', /^type (.+) slowly$/, (text) => type(text, TYPISTS_PAUSE)],
  ['type "TEXT" every NUMBER instructions', /^type (.+) every (.+) instructions$/, type],
  ['type "TEXT"', /^type (.+)$/, type],
  ['click X, Y', /^click (.+),(.+)$/, click],
];

/** Between quotes, all is typed as it stands, but for `\n`. Anything else gives the keys' codes. */
function compileKeys(text: string): Formula<string> {
  const [, quoted] = /^["“](.+)["”]$/.exec(text) ?? [];
  if (quoted) return () => quoted.replaceAll('\\n', '\n');
  const codes = compileItems(text);
  return (scope) => textOf(itemsOf(codes(scope)));
}

/** With a pause, the program runs for that long before each key, or until it waits for one. */
function type(text: string, pauseText?: string): Perform {
  const formula = compileKeys(text);
  const pause = pauseText === undefined ? undefined : compileInstructionCount(pauseText);
  return function* (interpreter) {
    if (!interpreter.machine.program.options.tty)
      throw new Refusal('The program takes no keys: it has no ".options tty".');
    const keys = formula(interpreter);
    interpreter.meter.spend(keys.length);
    interpreter.surroundings.tell?.(`typed ${JSON.stringify(keys)}`);
    for (const piece of pause ? keys : [keys]) {
      if (pause) yield* runFor(interpreter, pause(interpreter));
      interpreter.runner.input({ kind: 'keys', text: piece });
    }
  };
}

function click(...coordinates: string[]): Perform {
  const formulas = coordinates.map(compileWord);
  return (interpreter) => {
    const [x, y] = formulas.map((formula) => formula(interpreter) & 0xffff);
    interpreter.runner.input({ kind: 'click', x, y });
    interpreter.surroundings.tell?.(`clicked at ${x}, ${y}`);
  };
}
