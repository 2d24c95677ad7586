import { MEMORY_BYTES, WORD_BYTES } from '../architecture';
import { DEFAULT_OPTIONS, type MachineOptions } from '../program';
import { Image } from './image';
import { LIMITS } from './limits';
import { outsideMemory, reservedPastMemory } from './mistakes/limits';
import type { Position, Reporter } from './reporter';

/** Keeps `.`, the address of the next byte. The first pass only counts; the final one fills the image. */
export class Placer {
  dot = 0;
  /** The highest address that `.` has reached. */
  size = 0;
  image = new Image(0);
  private isFinal = false;

  constructor(
    private readonly position: Position,
    private readonly reporter: Reporter,
  ) {}

  startFinalPass(): void {
    this.image = new Image(this.size);
    this.dot = this.size = 0;
    this.isFinal = true;
  }

  /** Places the low byte of `value`, as a part of a word of some `WordKind`. */
  emit(value: number, kind: number): void {
    const { dot } = this;
    if (this.isFinal) {
      if (dot < 0 || dot >= MEMORY_BYTES) this.reporter.abandon(outsideMemory(dot, this.position.site));
      this.image.put(dot, value, kind, this.position.site);
    }
    this.dot = dot + 1;
    if (dot >= this.size) this.size = dot + 1;
  }

  /** Places zeros up to the next multiple of `boundary`, and gives their number. */
  padTo(boundary: number): number {
    const { dot } = this;
    if (dot % boundary === 0) return 0;
    const target = Math.ceil(dot / Math.abs(boundary)) * Math.abs(boundary);
    const zeros = Math.max(0, Math.min(target, MEMORY_BYTES) - Math.max(0, dot));
    if (this.isFinal) for (let count = 0; count < zeros; count++) this.image.pad(Math.max(0, dot) + count);
    this.moveTo(target);
    return zeros;
  }

  moveTo(target: number): void {
    if (this.isFinal && target > MEMORY_BYTES) {
      const { site } = this.position;
      if (target > LIMITS.reservedBytes) this.reporter.abandon(outsideMemory(target, site));
      if (this.size <= MEMORY_BYTES) this.reporter.warn(reservedPastMemory(site));
    }
    this.dot = target;
    if (target > this.size) this.size = target;
  }

  /** The next instruction aligns itself, so the breakpoint goes on the next whole word. */
  markBreakpoint(): void {
    if (this.dot < 0 || this.dot > MEMORY_BYTES - WORD_BYTES) return;
    this.image.breakpointWords.add(Math.ceil(this.dot / WORD_BYTES));
  }

  setOption(option: string, enabled: boolean): void {
    if (option in DEFAULT_OPTIONS) this.image.options[option as keyof MachineOptions] = enabled;
  }
}
