/** Union-find over the numbers below `count`, each of which starts in a set of its own. */
export class DisjointSets {
  /** A member's parent or, for a root, minus the size of its set. */
  private readonly links: Int32Array;

  constructor(count: number) {
    this.links = new Int32Array(count).fill(-1);
  }

  rootOf(member: number): number {
    const { links } = this;
    for (let parent = links[member]; parent >= 0; parent = links[member]) {
      const grandparent = links[parent];
      if (grandparent < 0) return parent;
      member = links[member] = grandparent;
    }
    return member;
  }

  /** Merges the sets of two members. False if they were one set already. */
  join(first: number, second: number): boolean {
    const { links } = this;
    const firstRoot = this.rootOf(first);
    const secondRoot = this.rootOf(second);
    if (firstRoot === secondRoot) return false;
    const larger = links[firstRoot] <= links[secondRoot] ? firstRoot : secondRoot;
    const smaller = firstRoot + secondRoot - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return true;
  }
}
