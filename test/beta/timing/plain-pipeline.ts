// The five-stage pipeline, moved one cycle at a time as its hardware is. It shares no logic with the product's model.
import { decode } from '../../../src-main/beta/instructions';
import { Machine } from '../../../src-main/beta/machine/machine';
import { nextStepOf } from '../../../src-main/beta/machine/next-step';

const NOP = { label: 'NOP', reads: [], writes: 31 };

/** What each step reads, writes and annuls. */
export function traceOf(program, mostSteps) {
  const machine = new Machine(program, { seed: 1 });
  const trace = [];
  while (trace.length < mostSteps && !machine.standstill) {
    const { kind } = nextStepOf(machine);
    const word = machine.nextWord;
    const [c, a, b] = [21, 16, 11].map((shift) => (word >>> shift) & 31);
    const { name = '', kind: form } = decode(word, program.profile) ?? {};
    const entry = { label: trace.length, reads: [a], writes: c, isLoad: false, annuls: false };
    if (kind !== 'execute') Object.assign(entry, { reads: [], writes: 30, annuls: kind === 'trap' });
    else if (form === 'operate') entry.reads = [a, b];
    else if (name === 'ST') Object.assign(entry, { reads: [a, c], writes: 31 });
    else if (name === 'LD' || name === 'LDR')
      Object.assign(entry, { reads: name === 'LD' ? [a] : [], isLoad: true });
    else if (name === 'JMP') entry.annuls = true;
    else if (form === 'branch') entry.annuls = (machine.registers[a] === 0) === (name === 'BEQ');
    else if (['WRCHAR', 'SEED'].includes(name)) Object.assign(entry, { reads: [0], writes: 31 });
    else if (form === 'privileged') Object.assign(entry, { reads: [], writes: name === 'SERVER' ? 31 : 0 });
    trace.push(entry);
    machine.run(1);
  }
  return trace;
}

/** `columns` holds what RF, ALU, MEM and WB have in each cycle: a step, `NOP` or null. */
export function simulate(trace, mode) {
  const columns = [];
  const counts = { cycles: 0, stalls: 0, annulled: 0 };
  const bypasses = [];
  let [fetched, inRf, inAlu, inMem, inWb] = [0, null, null, null, null];
  while (fetched < trace.length || inRf || inAlu || inMem || inWb) {
    counts.cycles++;
    columns.push([inRf, inAlu, inMem, inWb].map((held) => held?.label ?? null));
    const later = [inAlu, inMem, inWb];
    const writers = (inRf?.reads ?? [])
      .filter((register) => register !== 31)
      .map((register) => later.findIndex((held) => held?.writes === register))
      .filter((stage) => stage >= 0);
    const stalls = writers.some((stage) => mode === 'stall' || (later[stage].isLoad && stage < 2));
    bypasses.push(stalls ? [] : writers.map((stage) => ['ALU', 'MEM', 'WB'][stage]));
    [inWb, inMem, inAlu] = [inMem, inAlu, stalls ? NOP : inRf];
    if (stalls) counts.stalls++;
    else if (inRf?.annuls) [inRf, counts.annulled] = [NOP, counts.annulled + 1];
    else inRf = trace[fetched++] ?? null;
  }
  return { counts, columns, bypasses };
}
