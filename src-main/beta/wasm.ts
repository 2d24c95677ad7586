// The part of WebAssembly's binary format that the translator writes. Every value is an i32, unless it says otherwise.

// prettier-ignore
export const Op = {
  block: 0x02, loop: 0x03, if: 0x04, else: 0x05, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e,
  call: 0x10, drop: 0x1a, localGet: 0x20, localSet: 0x21, localTee: 0x22,
  load: 0x28, load64: 0x29, load8: 0x2d, load16: 0x2f, store: 0x36, store64: 0x37, const: 0x41, const64: 0x42,
  eqz: 0x45, eq: 0x46, ne: 0x47, ltS: 0x48, ltU: 0x49, leS: 0x4c, geS: 0x4e, geU: 0x4f,
  add: 0x6a, sub: 0x6b, mul: 0x6c, divS: 0x6d, and: 0x71, or: 0x72, xor: 0x73, shl: 0x74, shrS: 0x75, shrU: 0x76,
  rotr: 0x78, add64: 0x7c, mul64: 0x7e,
} as const;

export const PAGE_BYTES = 65_536;

const I32 = 0x7f;
const NO_RESULT = 0x40;

/** The body of a function from one i32, which is local 0, to one i32. Labels are any values, and stand in for depths. */
export class FunctionBody {
  readonly bytes: number[] = [];
  private locals = 0;
  private readonly labels: unknown[] = [];

  newLocal(): number {
    return ++this.locals;
  }

  op(opcode: number): this {
    this.bytes.push(opcode);
    return this;
  }

  const(value: number): this {
    this.bytes.push(Op.const);
    for (let rest = value | 0; ; rest >>= 7) {
      if (rest >= -64 && rest < 64) return this.op(rest & 0x7f);
      this.bytes.push(rest | 0x80);
    }
  }

  /** For a positive safe integer. */
  const64(value: number): this {
    this.bytes.push(Op.const64);
    let rest = value;
    for (; rest >= 64; rest = Math.floor(rest / 128)) this.bytes.push((rest % 128) | 0x80);
    return this.op(rest);
  }

  /** Applies an operator to the value on the stack and a constant. */
  with(opcode: number, value: number): this {
    return this.const(value).op(opcode);
  }

  get(local: number): this {
    return this.indexed(Op.localGet, local);
  }

  set(local: number): this {
    return this.indexed(Op.localSet, local);
  }

  tee(local: number): this {
    return this.indexed(Op.localTee, local);
  }

  call(functionIndex: number): this {
    return this.indexed(Op.call, functionIndex);
  }

  /** A load or a store, at the address on the stack plus `offset`. */
  access(opcode: number, offset: number): this {
    this.bytes.push(opcode);
    return this.indexed(0, offset);
  }

  loadAt(address: number, opcode: number = Op.load): this {
    return this.const(0).access(opcode, address);
  }

  /** Stores what `pushValue` leaves on the stack. */
  storeAt(address: number, pushValue: () => unknown): this {
    this.const(0);
    pushValue();
    return this.access(Op.store, address);
  }

  /** Begins a `block`, `loop` or `if`. */
  open(opcode: number, label?: unknown, hasResult = false): this {
    this.labels.push(label);
    this.bytes.push(opcode, hasResult ? I32 : NO_RESULT);
    return this;
  }

  end(): this {
    this.labels.pop();
    return this.op(Op.end);
  }

  br(label: unknown, opcode: number = Op.br): this {
    return this.indexed(opcode, this.depthOf(label));
  }

  brTable(labels: unknown[], otherwise: unknown): this {
    this.indexed(Op.brTable, labels.length);
    for (const label of [...labels, otherwise]) pushUnsigned(this.bytes, this.depthOf(label));
    return this;
  }

  /** As the code section holds it. */
  encode(): number[] {
    return sized([1, ...unsigned(this.locals), I32].concat(this.bytes, Op.end));
  }

  private indexed(opcode: number, index: number): this {
    this.bytes.push(opcode);
    pushUnsigned(this.bytes, index);
    return this;
  }

  private depthOf(label: unknown): number {
    return this.labels.length - 1 - this.labels.lastIndexOf(label);
  }
}

/** A module that imports its memory as `m.m`, and exports the last of its functions as `f`. */
export function encodeModule(functions: FunctionBody[]): Uint8Array<ArrayBuffer> {
  const [m, f] = [sized([0x6d]), sized([0x66])];
  const section = (id: number, entries: number[][]): number[] =>
    [id].concat(sized(unsigned(entries.length).concat(...entries)));
  return new Uint8Array(
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, [[0x60, 1, I32, 1, I32]]),
      section(2, [[...m, ...m, 2, 0, 1]]),
      section(3, new Array<number[]>(functions.length).fill([0])),
      section(7, [[...f, 0, ...unsigned(functions.length - 1)]]),
      section(
        10,
        functions.map((body) => body.encode()),
      ),
    ),
  );
}

function pushUnsigned(bytes: number[], value: number): void {
  let rest = value;
  for (; rest >= 128; rest >>>= 7) bytes.push(rest | 0x80);
  bytes.push(rest);
}

function unsigned(value: number): number[] {
  const bytes: number[] = [];
  pushUnsigned(bytes, value);
  return bytes;
}

function sized(bytes: number[]): number[] {
  return unsigned(bytes.length).concat(bytes);
}
