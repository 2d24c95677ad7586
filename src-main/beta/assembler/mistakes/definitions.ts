import type { Note } from '../../diagnostic';
import type { Dialect } from '../../dialect';
import { signatureOf, type Binding, type Macro } from '../names';
import { LIBRARY_NAME } from '../library';
import type { Mistake, Span } from '../syntax';

const where = ({ file, line }: Span): string => `on line ${line} of ${file}`;
const first = (place: Span): Note[] => [{ message: 'The first definition.', place }];

export function labelDefinedTwice(name: string, earlier: Binding, place: Span): Mistake {
  const code = 'duplicate-name';
  if (earlier.kind === 'parameter') {
    const message = `${name} is a parameter here, so it can't be a label.`;
    return { code, message, remedy: 'A macro cannot make up labels. Put the label before the call.', place };
  }
  if (earlier.place === place) {
    return {
      code,
      message: `The label ${name} is defined again, because the macro that holds it is used more than once.`,
      remedy: 'Labels are global. In a macro, branch to an address such as ". + 8", or make it a procedure.',
      place,
    };
  }
  return {
    code,
    message: `${name} is already defined, ${where(earlier.place)}.`,
    remedy: 'Rename one of the two. Names are shared by all procedures and all files.',
    notes: first(earlier.place),
    place,
  };
}

export function assignmentToLabel(name: string, label: Binding, place: Span): Mistake {
  return {
    code: 'duplicate-name',
    message: `${name} is a label, defined ${where(label.place)}, so it can't be assigned.`,
    remedy: `Choose another name. To change the word at the label while the program runs, use ST(R1, ${name}).`,
    notes: first(label.place),
    place,
  };
}

/** The warning for what is an error in Java's dialect. */
export function redefinitionAllowed(mistake: Mistake): Mistake {
  const remedy =
    'Rename one of the two. Each use gets the nearest definition above it, or else the last one of all.';
  return { ...mistake, message: mistake.message.replace(", so it can't be assigned", ''), remedy };
}

export function assignmentToRegister(name: string, place: Span): Mistake {
  return {
    code: 'register-assigned',
    message: `This changes which register the name ${name} stands for. It puts nothing in the register.`,
    remedy: `Set a register with an instruction, such as CMOVE(5, ${name}) or ADD(R2, R3, ${name}).`,
    place,
  };
}

export function macroDefinedTwice(earlier: Macro, place: Span): Mistake {
  const isSameText = earlier.definition.place === place;
  return {
    code: 'duplicate-macro',
    message: `The macro ${signatureOf(earlier)} is already defined, ${where(earlier.definition.place)}.`,
    remedy: isSameText
      ? 'Move its definition out of the macro that is called more than once.'
      : 'Remove this definition to use that one, or give yours another name.',
    notes: first(earlier.definition.place),
    place,
  };
}

export function recursiveMacro({ name }: Macro, place: Span): Mistake {
  return {
    code: 'recursive-macro',
    message: `The macro ${name} calls itself, so its text would never end.`,
    remedy: 'For recursion, write a procedure with a label, and use CALL.',
    place,
  };
}

/** `earlier` is the include that brought the file in; the main file has none. */
export function includedAgain(name: string, earlier: Span | undefined, place: Span, code: string): Mistake {
  const isAlone = /^\s*\.include\s*\S+\s*$/.test(code);
  const statement = { ...place, column: code.indexOf('.') + 1, endColumn: code.trimEnd().length + 1 };
  return {
    code: 'included-again',
    message: earlier
      ? `${name} is already included, ${where(earlier)}.`
      : `${name} is already included: it is the main file, from which this line is reached.`,
    remedy: 'Remove this line. All the files of a program share their names and macros.',
    notes: earlier && [{ message: 'The first include.', place: earlier }],
    place,
    // A line that is reached twice is needed the first time.
    fix:
      isAlone && earlier !== place ? { title: 'Remove the include', place: statement, text: '' } : undefined,
  };
}

export function missingFile(name: string, place: Span, { includeQuote }: Dialect): Mistake {
  const meansLibrary = /^beta\.(u?asm|usam|uams)$|^beta$/i.test(name);
  return {
    code: 'missing-include',
    message: `There is no file named ${name}.`,
    remedy: meansLibrary
      ? `Did you mean ${LIBRARY_NAME}?`
      : `The name counts from the main file's folder${includeQuote ? '' : ', and ends at the first space'}. Check its spelling and letter case.`,
    place,
    fix: meansLibrary ? { title: `Write ${LIBRARY_NAME}`, place, text: LIBRARY_NAME } : undefined,
  };
}

export function unreadableFile(reason: string, place: Span): Mistake {
  return {
    code: 'unreadable-include',
    message: reason,
    remedy: 'Mend the file, or remove this include.',
    place,
  };
}
