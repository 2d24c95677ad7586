export const WORD_BYTES = 4;
export const MEMORY_WORDS = 65_536;
export const MEMORY_BYTES = MEMORY_WORDS * WORD_BYTES;

export const REGISTER_COUNT = 32;
export const BP = 27;
export const LP = 28;
export const SP = 29;
export const XP = 30;
/** Always reads as zero. */
export const R31 = 31;

/** Bit 31 of the PC and of saved return addresses, as a signed word. */
export const SUPERVISOR_BIT = 1 << 31;

/** Where an illegal instruction or an SVC leads. The other vectors depend on the machine's profile. */
export const TRAP_PC = SUPERVISOR_BIT | 4;

export const REGISTER_ALIASES: Record<number, string | undefined> = {
  [BP]: 'BP',
  [LP]: 'LP',
  [SP]: 'SP',
  [XP]: 'XP',
};

export function registerName(register: number): string {
  return REGISTER_ALIASES[register] ?? `R${register}`;
}

/** Each register's number, by its names in capitals. */
export const REGISTER_NUMBERS: ReadonlyMap<string, number> = new Map(
  Array.from({ length: REGISTER_COUNT }, (_, register) =>
    [`R${register}`, registerName(register)].map((name) => [name, register] as const),
  ).flat(),
);

/** The word that a PC or a fetch address names: the supervisor bit is dropped, and the rest wraps around. */
export function wordIndexOf(byteAddress: number): number {
  return (byteAddress >>> 2) & 0xffff;
}

/** `0x0000002A`, or fewer digits on request. */
export function hex(value: number, digits = 8): string {
  return `0x${(value >>> 0).toString(16).toUpperCase().padStart(digits, '0')}`;
}
