import type { Segment } from '../program';
import type { Binding, Name, Names } from './names';
import type { Span } from './syntax';

/** What the browser's BSim calls the part before the first `.segment`. Every segment sees its symbols. */
export const DEFAULT_SEGMENT = 'kernel';

export interface SegmentScope extends Segment {
  /** The name in its directive. */
  place: Span;
  /** Its own symbols, once it has ended. */
  bindings: Map<Name, Binding | undefined>;
}

/** From this line on, a file belongs to a segment. */
export interface SegmentStart {
  file: string;
  line: number;
  segment: string;
}

/**
 * Keeps the symbols of a segment or of a macro call apart from those around it, as the browser's dialect does.
 * A name always holds its innermost binding, and the ones that it hides are put back when the scope ends.
 */
export class Scopes {
  readonly segments = new Map<string, SegmentScope>();
  readonly segmentStarts: SegmentStart[] = [];
  segment: SegmentScope | undefined;
  private readonly hiddenBySegment = new Map<Name, Binding | undefined>();
  private readonly hiddenByCalls: [Name, Binding | undefined][] = [];

  constructor(private readonly names: Names) {}

  /** The binding that the present segment, or else the outermost scope, has given a name. */
  ownBinding(name: Name): Binding | undefined {
    return this.segment && !this.hiddenBySegment.has(name) ? undefined : name.binding;
  }

  /** An `isLocal` binding ends with the present macro call. */
  bind(name: Name, binding: Binding | undefined, isLocal: boolean): void {
    if (isLocal) this.hiddenByCalls.push([name, name.binding]);
    else if (this.segment && !this.hiddenBySegment.has(name)) this.hiddenBySegment.set(name, name.binding);
    name.binding = binding;
  }

  /** Gives what `leaveCall` needs. */
  enterCall(): number {
    return this.hiddenByCalls.length;
  }

  leaveCall(mark: number): void {
    while (this.hiddenByCalls.length > mark) {
      const [name, binding] = this.hiddenByCalls.pop() as [Name, Binding | undefined];
      name.binding = binding;
    }
  }

  /** A segment starts the second pass with the symbols that it had at the end of the first. */
  enterSegment(name: string, baseAddress: number, place: Span): void {
    const segment = this.segments.get(name) ?? {
      name,
      baseAddress,
      byteLength: 0,
      place,
      bindings: new Map(),
    };
    this.segments.set(name, segment);
    this.define(`${name}_base`, baseAddress, place);
    this.segment = segment;
    for (const [symbol, binding] of segment.bindings) if (binding) this.bind(symbol, binding, false);
  }

  /** `place` stands for the default segment, which has no directive. */
  leaveSegment(byteLength: number, place: Span): void {
    const { segment, hiddenBySegment } = this;
    for (const [name, hidden] of hiddenBySegment) {
      segment?.bindings.set(name, name.binding);
      name.binding = hidden;
    }
    hiddenBySegment.clear();
    this.segment = undefined;
    if (segment) segment.byteLength = byteLength;
    const bounds = `${segment?.name ?? DEFAULT_SEGMENT}_bounds`;
    if (segment || this.names.has(bounds)) this.define(bounds, byteLength, segment?.place ?? place);
  }

  /** Notes that the text from `line` on belongs to the present segment. */
  markText(file: string, line: number): void {
    if (this.segment) this.segmentStarts.push({ file, line, segment: this.segment.name });
  }

  private define(name: string, value: number, place: Span): void {
    this.names.get(name).binding = { value, traits: 0, place, origin: undefined, kind: 'assigned', pass: 0 };
  }
}
