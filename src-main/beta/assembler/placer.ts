import { MEMORY_BYTES, WORD_BYTES } from '../architecture';
import { DEFAULT_OPTIONS, type MachineOptions } from '../program';
import { Image } from './image';
import { LIMITS } from './limits';
import { outsideMemory, reservedPastMemory } from './mistakes/limits';
import type { MacroDefinition } from './syntax';
import type { PassPosition, Reporter } from './reporter';

/** Keeps `.`, the address of the next byte. The first pass only counts; the final one fills the image. */
export class Placer {
  dot = 0;
  /** Where the present segment lies in the image. `.` counts from there. */
  base = 0;
  /** The highest address in the image that `.` has reached. */
  size = 0;
  image = new Image(0);
  private isFinal = false;

  constructor(
    private readonly position: PassPosition,
    private readonly reporter: Reporter,
  ) {}

  startFinalPass(): void {
    this.image = new Image(this.size);
    this.dot = this.base = this.size = 0;
    this.isFinal = true;
  }

  /** Places the low byte of `value`, as a part of a word of some `WordKind`. */
  emit(value: number, kind: number): void {
    const address = this.base + this.dot++;
    if (this.isFinal) {
      if (address < 0 || address >= MEMORY_BYTES)
        this.reporter.abandon(outsideMemory(address, this.position.site));
      this.image.put(address, value, kind, this.position.site);
    }
    if (address >= this.size) this.size = address + 1;
  }

  /** Places zeros up to the next multiple of `boundary`, and gives their number. */
  padTo(boundary: number): number {
    const { dot } = this;
    if (dot % boundary === 0) return 0;
    const target = Math.ceil(dot / Math.abs(boundary)) * Math.abs(boundary);
    const zeros = this.fillTo(target);
    this.moveTo(target);
    return zeros;
  }

  /** Places zeros from `.` up to `target`, without moving, and gives their number. */
  fillTo(target: number): number {
    const start = Math.max(0, this.base + this.dot);
    const zeros = Math.max(0, Math.min(this.base + target, MEMORY_BYTES) - start);
    if (this.isFinal) for (let count = 0; count < zeros; count++) this.image.pad(start + count);
    return zeros;
  }

  moveTo(target: number): void {
    const address = this.base + target;
    if (this.isFinal && address > MEMORY_BYTES) {
      const { site } = this.position;
      if (address > LIMITS.reservedBytes) this.reporter.abandon(outsideMemory(address, site));
      if (this.size <= MEMORY_BYTES) this.reporter.warn(reservedPastMemory(site));
    }
    this.dot = target;
    if (address > this.size) this.size = address;
  }

  /** What follows is assembled from address 0. */
  startSegment(): void {
    this.base += this.dot;
    this.dot = 0;
  }

  noteMacro(name: string, definition: MacroDefinition): void {
    const { file, line } = definition.place;
    const lastLine = line + definition.text.trimEnd().split('\n').length - 1;
    this.image.macroBodies.set(definition, { name, file, firstLine: line, lastLine, lineStarts: new Map() });
  }

  /** A line of a noted macro's body starts here. */
  markMacroLine(definition: MacroDefinition, line: number): void {
    const lineStarts = this.image.macroBodies.get(definition)?.lineStarts;
    lineStarts?.set(line, (lineStarts.get(line) ?? new Set<number>()).add((this.base + this.dot) >> 2));
  }

  /** The next instruction aligns itself, so the breakpoint goes on the next whole word. */
  markBreakpoint(): void {
    const address = this.base + this.dot;
    if (address < 0 || address > MEMORY_BYTES - WORD_BYTES) return;
    this.image.breakpointWords.add(Math.ceil(address / WORD_BYTES));
  }

  setOption(option: string, enabled: boolean): void {
    if (option in DEFAULT_OPTIONS) this.image.options[option as keyof MachineOptions] = enabled;
  }
}
