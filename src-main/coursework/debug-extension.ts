import type { Assignment } from '../assignment/assignment';
import type { Program } from '../beta/program';
import type { DebugExtension } from '../debugger/extension';
import { mazeExtension } from '../maze/debug-extension';

/** What the debugger and its run-time checks are told of a program. A maze is recognised with or without an assignment. */
export function debugExtensionOf(program: Program, assignment: Assignment | undefined): DebugExtension {
  return { ...mazeExtension(program), globals: assignment?.globals, exempt: assignment?.exempt };
}
