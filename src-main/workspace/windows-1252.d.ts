// The package has types, but its `exports` hides them.
declare module 'windows-1252' {
  export function decode(bytes: Uint8Array): string;
  export function encode(text: string, options: { mode: 'fatal' | 'replacement' }): Uint16Array;
}
