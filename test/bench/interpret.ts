// Prints the instructions a second that the interpreter runs of a file, as the only machine of its process, like `betalab run`.
import { Machine } from '../../src-main/beta/machine/machine';
import { programAt } from './programs';

const machine = new Machine(programAt(process.argv[2]), { seed: 1, translation: 'never' });
const start = performance.now();
machine.run(50_000_000);
console.log((1000 * machine.steps) / (performance.now() - start));
