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

export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
