import type { Place } from '../diagnostic';
import { countArguments, cursorAt, formsFor, openCall, type EditedProgram } from './cursor';
import { describeMacro } from './documentation';

export interface SignatureHelp {
  name: string;
  /** The argument that the cursor is in, counted from 0. */
  argumentIndex: number;
  /** The form that fits the call best comes first. `meaning` is one line. */
  forms: { operands: string[]; meaning: string }[];
}

/** How to call the macro between whose parentheses the cursor stands. */
export function signatureHelp(edited: EditedProgram, place: Place): SignatureHelp | null {
  const { code, isInCode } = cursorAt(edited, place);
  const call = isInCode ? openCall(code.slice(0, place.column - 1)) : undefined;
  if (!call) return null;
  const forms = formsFor(edited, call.name, countArguments(code.slice(call.start))).map((macro) => {
    const { effect, summary } = describeMacro(edited, macro);
    return { operands: macro.operands, meaning: effect ?? summary.split('\n')[0] };
  });
  return forms.some(({ operands }) => operands.length > 0)
    ? { name: call.name, argumentIndex: call.argumentIndex, forms }
    : null;
}
