/** `1,234,567`. `toLocaleString` would load locale data, which adds about 10 ms to a command. */
export function grouped(wholeNumber: number): string {
  return String(wholeNumber).replace(/\B(?=(\d{3})+$)/g, ',');
}
