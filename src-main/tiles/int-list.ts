/** A growing list of 32-bit integers, at four bytes each. */
export class IntList {
  length = 0;
  private items = new Int32Array(16);

  push(item: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = item;
  }

  pop(): number {
    return this.items[--this.length];
  }

  at(index: number): number {
    return this.items[index];
  }

  /** Removes an item, and moves the last one into its place. */
  take(index: number): number {
    const item = this.items[index];
    this.items[index] = this.pop();
    return item;
  }

  /** Shares the list's storage until it next grows. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  private grow(): void {
    const items = new Int32Array(2 * this.length);
    items.set(this.items);
    this.items = items;
  }
}
