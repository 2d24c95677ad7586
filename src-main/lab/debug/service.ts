import { datapathOf } from '../../beta/machine/datapath';
import type { Machine } from '../../beta/machine/machine';
import { Refusal } from '../../base/refusal';
import { CHECK_CODES, CHECKS } from '../../debugger/checks/catalogue';
import type { CheckSwitch } from '../../debugger/checks/catalogue';
import { describeProgram } from '../../debugger/describe-run';
import type { Input } from '../../debugger/history/inputs';
import { memoryRows } from '../../debugger/memory-rows';
import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';

export function createDebugService({ session, debuggee }: LabContext): Services['debug'] {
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

    run: (goal) => debuggee.run(goal),
    runBack: (goal) => session.runBack(goal),
    seek: ({ step }) => session.seek(step),
    goToWriter: async (subject) => (await session.goToWriter(subject)) ?? null,
    pause: () => session.pause(),
    reset: ({ seed }) => debuggee.reset(seed),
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
