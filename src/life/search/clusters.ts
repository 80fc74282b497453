import { REACH } from '../analysis/objects/clusters';

const ROW = 1 << 16;

/**
 * Divides the arena's cells into groups that share no neighbour. It does the job of `joinNearCells`
 * for the plane alone, and allocates nothing, since a search does it for every soup.
 */
export class Clusters {
  count = 0;
  /** Cluster c is `cells` from `starts[c]` up to `starts[c + 1]`, in reading order. */
  cells = new Int32Array(0);
  starts = new Int32Array(1);
  /** A forest over the cells, in which a parent always comes before its child. */
  private parents = new Int32Array(0);
  private labels = new Int32Array(0);
  /** The first cell of each cluster. */
  private roots = new Int32Array(0);
  private source: Int32Array = new Int32Array(0);

  /** `source` is in reading order, and must last for as long as clusters are joined. */
  divide(source: Int32Array): void {
    this.source = source;
    if (source.length > this.parents.length) this.reserve(2 * source.length);
    let above = 0;
    let farAbove = 0;
    for (let at = 0; at < source.length; at++) {
      const cell = source[at];
      this.parents[at] = at;
      if (at > 0 && source[at - 1] >= cell - REACH) this.link(at - 1, at);
      while (source[above] < cell - ROW - REACH) above++;
      for (let near = above; source[near] <= cell - ROW + REACH; near++) this.link(near, at);
      while (source[farAbove] < cell - 2 * ROW - REACH) farAbove++;
      for (let near = farAbove; source[near] <= cell - 2 * ROW + REACH; near++) this.link(near, at);
    }
    this.regroup();
  }

  /** Takes effect at the next `regroup`. */
  join(a: number, b: number): void {
    this.link(this.roots[a], this.roots[b]);
  }

  regroup(): void {
    const { source, parents, labels, starts, cells, roots } = this;
    let count = 0;
    for (let at = 0; at < source.length; at++) {
      if (parents[at] === at) {
        roots[count] = at;
        starts[count + 1] = 0;
        labels[at] = count++;
      } else {
        labels[at] = labels[parents[at]];
      }
      starts[labels[at] + 1]++;
    }
    // Each entry starts where its cluster does, and moves on to the end as the cells go in.
    for (let cluster = 1, sum = 0; cluster <= count; cluster++) {
      const size = starts[cluster];
      starts[cluster] = sum;
      sum += size;
    }
    for (let at = 0; at < source.length; at++) cells[starts[labels[at] + 1]++] = source[at];
    this.count = count;
  }

  private link(a: number, b: number): void {
    const { parents } = this;
    let first = a;
    let second = b;
    while (parents[first] !== first) first = parents[first] = parents[parents[first]];
    while (parents[second] !== second) second = parents[second];
    if (first < second) parents[second] = first;
    else parents[first] = second;
  }

  private reserve(size: number): void {
    this.cells = new Int32Array(size);
    this.starts = new Int32Array(size + 1);
    this.parents = new Int32Array(size);
    this.labels = new Int32Array(size);
    this.roots = new Int32Array(size);
  }
}
