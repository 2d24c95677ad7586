export interface TaskOptions<Progress = unknown> {
  onProgress?: (progress: Progress) => void;
  /** Aborting ends the task's thread at once, and rejects the promise. */
  signal?: AbortSignal;
}

/** Runs the tasks of `lab/workers` in the background. Inputs, progress and results cross by structured clone. */
export interface Tasks {
  /** How many run at a time. */
  readonly size: number;
  /** Memory that a task uses in place if the platform can share any. Otherwise the task gets a copy of it. */
  sharedBuffer(byteLength: number): ArrayBufferLike;
  run(name: string, input: unknown, options: TaskOptions): Promise<unknown>;
  close(): Promise<void>;
}
