const MOST_SAMPLES = 1024;

/** The call depth over a run of any length, in a bounded number of samples. */
export class DepthProfile {
  stepsPerSample = 1;
  samples: number[] = [];

  /** Notes a stretch that starts at `step` and stays within one sample. */
  record(step: number, peakDepth: number): void {
    const index = Math.floor(step / this.stepsPerSample);
    this.samples[index] = Math.max(this.samples[index] ?? 0, peakDepth);
    if (this.samples.length > MOST_SAMPLES) this.coarsen();
  }

  dropFrom(step: number): void {
    this.samples.length = Math.ceil(step / this.stepsPerSample);
  }

  private coarsen(): void {
    const fine = this.samples;
    this.samples = Array.from({ length: Math.ceil(fine.length / 2) }, (_, index) =>
      Math.max(fine[2 * index], fine[2 * index + 1] ?? 0),
    );
    this.stepsPerSample *= 2;
  }
}
