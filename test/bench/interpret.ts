// Prints the seconds that the interpreter takes for a file, as the only machine of its process, like `betalab run`.
import { Machine } from '../../src-main/beta/machine/machine';
import { programAt } from './programs';

const machine = new Machine(programAt(process.argv[2]), { seed: 1, translation: 'never' });
const start = performance.now();
machine.run(Infinity);
console.log((performance.now() - start) / 1000);
