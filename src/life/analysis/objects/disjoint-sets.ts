/** Union-find over the numbers from 0. A set's root is its lowest member. */
export class DisjointSets {
  private parents: number[] = [];

  /** `count` is the number of sets, which start with one member each. */
  constructor(public count: number) {
    for (let member = 0; member < count; member++) this.parents.push(member);
  }

  find(member: number): number {
    const { parents } = this;
    let at = member;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    if (first === second) return;
    this.parents[Math.max(first, second)] = Math.min(first, second);
    this.count--;
  }

  copy(): DisjointSets {
    const copy = new DisjointSets(0);
    copy.parents = this.parents.slice();
    copy.count = this.count;
    return copy;
  }

  /** The sets, each in ascending order. */
  sets(): number[][] {
    const limit = this.parents.length;
    const sets: number[][] = [];
    const places = new Int32Array(limit);
    for (let member = 0; member < limit; member++) {
      const root = this.find(member);
      if (root === member) places[root] = sets.push([]) - 1;
      sets[places[root]].push(member);
    }
    return sets;
  }
}
