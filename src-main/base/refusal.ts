/**
 * A request that can't be met, with a message for the user: an unreadable file, a size past a limit.
 * The window shows it as a notice; the command line prints it and exits with 2.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** Goes by name, which survives the trip from a worker thread. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}

/** Gives what `work` gives or, if it refuses, what `onRefusal` makes of the message. Bugs are thrown on. */
export function catchRefusal<Result, Instead>(
  work: () => Result,
  onRefusal: (message: string) => Instead,
): Result | Instead {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) return onRefusal(error.message);
    throw error;
  }
}

export function unlessRefused<Result>(work: () => Result): Result | undefined {
  return catchRefusal(work, () => undefined);
}

/** The message of the refusal, if `work` ends in one. */
export function refusalIn(work: () => void): string | undefined {
  return catchRefusal(
    () => void work(),
    (message) => message,
  );
}
