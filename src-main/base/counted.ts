import { grouped } from './grouped';

/** `1 cell`, `1,024 cells`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
