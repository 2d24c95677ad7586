import { datapathOf } from '../../beta/machine/datapath';
import type { Machine } from '../../beta/machine/machine';
import type { Program } from '../../beta/program';
import { Refusal } from '../../base/refusal';
import { CHECK_CODES, CHECKS } from '../../debugger/checks/catalogue';
import type { CheckSwitch } from '../../debugger/checks/catalogue';
import { describeProgram } from '../../debugger/describe-run';
import type { Input } from '../../debugger/history/inputs';
import { memoryRows } from '../../debugger/memory-rows';
import type { Goal } from '../../debugger/moves/goals';
import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export function createDebugService({ session, project }: LabContext): Services['debug'] {
  let projectId: number | undefined;
  /** While the text has errors, its last program stays on show, so that the panes don't blink, but must not run. */
  let outdated: Program | undefined;

  project.onAssembled(({ program }) => {
    outdated = undefined;
    if (project.id !== projectId) session.load(program);
    else if (program) session.update(program);
    else if (session.isLoaded) {
      outdated = session.machine.program;
      session.pause();
    }
    projectId = project.id;
  });

  function run(goal: Goal): Promise<void> {
    project.catchUp();
    if (session.machine.program === outdated)
      throw new Refusal('The program has errors. Fix those under Problems first.');
    return session.run(goal);
  }

  function read<Result>(reader: (machine: Machine) => Result, whenEmpty: Result): Promise<Result> {
    return session.read(() => (session.isLoaded ? reader(session.machine) : whenEmpty));
  }

  function checkSwitches(): CheckSwitch[] {
    return CHECK_CODES.map((code) => ({
      code,
      ...CHECKS[code],
      enabled: session.enabledChecks.includes(code),
    }));
  }

  function consoleInput(input: Input): void {
    if (!session.machine.program.options.tty)
      throw new Refusal('This program takes no input. Add the line .options tty');
    session.input(input);
  }

  return {
    frame: ({ seenRevision }) => session.nextFrame(seenRevision),
    followExpressions: (expressions) => session.followExpressions(expressions),
    program: () => (session.isLoaded ? describeProgram(session.machine.program, session.extension) : null),
    memoryRows: ({ byteAddress, count }) => read((machine) => memoryRows(machine, byteAddress, count), []),
    evaluate: ({ expression }) => session.read(() => session.evaluate(expression)),

    run,
    runBack: (goal) => session.runBack(goal),
    seek: ({ step }) => session.seek(step),
    goToWriter: async (subject) => (await session.goToWriter(subject)) ?? null,
    pause: () => session.pause(),
    reset({ seed }) {
      // A replay runs the checker's main.asm, which need not be the one in the editor.
      const { program } = project.assembly;
      if (program && session.isLoaded && program !== session.machine.program) session.load(program, { seed });
      else session.reset(seed);
    },
    setSpeed: ({ speed }) => session.setSpeed(speed),

    setBreakpoints: (breakpoints) => session.setBreakpoints(breakpoints),
    setWatchpoints: (watchpoints) => session.setWatchpoints(watchpoints),
    checks: checkSwitches,
    setCheck({ code, enabled }) {
      const known = CHECK_CODES.find((other) => other === code);
      if (known) session.setCheck(known, enabled);
      return checkSwitches();
    },

    setRegister: (edit) => session.input({ kind: 'register', ...edit }),
    setWord: (edit) => session.input({ kind: 'word', ...edit }),
    type: ({ text }) => consoleInput({ kind: 'keys', text }),
    click: (point) => consoleInput({ kind: 'click', ...point }),
    consoleText: () => read(({ terminal }) => terminal.output, ''),

    datapath: () => read(datapathOf, null),
  };
}
