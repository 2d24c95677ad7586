import cacheText from '../../../assets/examples/cache.asm?raw';
import drawingText from '../../../assets/examples/drawing.asm?raw';
import firstStepsText from '../../../assets/examples/first-steps.asm?raw';
import interruptsText from '../../../assets/examples/interrupts.asm?raw';
import recursionText from '../../../assets/examples/recursion.asm?raw';
import kernelText from '../../../assets/walkthroughs/kernel.uasm?raw';
import { Refusal } from '../../base/refusal';
import { DEMONSTRATION } from '../../maze/demonstration';
import type { Example } from '../../protocol/walkthroughs';
import type { ScratchOrigin } from '../../workspace/origin';

type ShippedExample = Example & { origin: ScratchOrigin };

function example(
  id: string,
  title: string,
  pane: string,
  text: string,
  mainFile = `${id}.asm`,
): ShippedExample {
  return { id, title, pane, origin: { title, mainFile, files: { [mainFile]: text } } };
}

export const EXAMPLES: readonly ShippedExample[] = [
  { id: 'maze', title: 'The maze', pane: 'memory-view', origin: DEMONSTRATION },
  example('first-steps', 'First steps', 'registers', firstStepsText),
  example('recursion', 'Recursion', 'stack', recursionText),
  example('drawing', 'Drawing in the memory view', 'memory-view', drawingText),
  example('interrupts', 'Interrupts and the console', 'console', interruptsText),
  example('kernel', 'A time-sharing kernel', 'console', kernelText, 'kernel.uasm'),
  example('cache', 'Rows, columns and the cache', 'cache', cacheText),
];

export function exampleOrigin(id: string): ScratchOrigin {
  const found = EXAMPLES.find((other) => other.id === id);
  if (!found) throw new Refusal(`There is no example named ${id}.`);
  return found.origin;
}
