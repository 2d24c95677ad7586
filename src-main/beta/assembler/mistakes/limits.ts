import { hex, MEMORY_BYTES } from '../../architecture';
import { grouped } from '../../../base/grouped';
import { LIMITS } from '../limits';
import type { Mistake, Span } from '../syntax';

const MEMORY = `${grouped(MEMORY_BYTES)} bytes`;

export function tooDeep(what: string, place: Span): Mistake {
  const message = `${what} are nested more than ${LIMITS.nesting} deep here, which is the limit.`;
  return { code: 'limit', message, remedy: 'Use fewer levels.', place };
}

export function tooMuchSource(place: Span): Mistake {
  const size = `${grouped(LIMITS.sourceCharacters)} characters in up to ${LIMITS.files} files`;
  return {
    code: 'limit',
    message: `The program's source is too large: the limit is ${size}.`,
    remedy: 'Check that this is the right file. Macros can stand for repeated text.',
    place,
  };
}

export function tooMuchExpansion(place: Span): Mistake {
  return {
    code: 'limit',
    message: `Macros and includes expand to more than ${grouped(LIMITS.expansionSteps)} steps here, which is the limit.`,
    remedy: 'Look for macros that each call the next one several times: their work multiplies.',
    place,
  };
}

export function outsideMemory(byteAddress: number, place: Span): Mistake {
  return {
    code: 'image-too-large',
    message: `The program reaches address ${hex(byteAddress)} here, outside the limit of memory, which is ${MEMORY}.`,
    remedy: 'Check the sizes given to STORAGE (it counts words), and any assignment to ".".',
    place,
  };
}

export function reservedPastMemory(place: Span): Mistake {
  return {
    code: 'reserved-past-memory',
    message: `This reserves space past the end of memory, which has ${MEMORY}.`,
    remedy: 'Reserve less (STORAGE counts words). A load or store past the end is a fault.',
    place,
  };
}

export function tooManyErrors(place: Span): Mistake {
  return {
    code: 'limit',
    message: `Assembly stops here, at its limit of ${LIMITS.errors} errors.`,
    remedy: 'Mend the errors above, and check that this file is Beta assembly.',
    place,
  };
}

export function tooManyUnreadableLines(place: Span): Mistake {
  return {
    code: 'limit',
    message: `Reading stops here: more than ${grouped(LIMITS.unreadableLines)} lines of this file make no sense, which is the limit.`,
    remedy: 'Check that this file is Beta assembly.',
    place,
  };
}
