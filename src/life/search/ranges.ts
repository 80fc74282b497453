/** The soups from `from` up to, but not including, `until`. */
export type Range = readonly [from: number, until: number];

export const countIn = (ranges: readonly Range[]): number =>
  ranges.reduce((sum, [from, until]) => sum + until - from, 0);

/** The first stretch that two lists have in common. */
export function overlapOf(a: readonly Range[], b: readonly Range[]): Range | null {
  for (const [from, until] of a) {
    const other = b.find((range) => range[0] < until && from < range[1]);
    if (other) return [Math.max(from, other[0]), Math.min(until, other[1])];
  }
  return null;
}

/** In order, with those that meet made one. They must not overlap. */
export function joinRanges(ranges: readonly Range[]): Range[] {
  const joined: [number, number][] = [];
  for (const [from, until] of [...ranges].sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last?.[1] === from) last[1] = until;
    else if (from < until) joined.push([from, until]);
  }
  return joined;
}

/** The parts of a range that are not done yet. `done` is in order. */
export function missingFrom([from, until]: Range, done: readonly Range[]): Range[] {
  const starts = [from, ...done.map((range) => Math.max(from, range[1]))];
  return starts
    .map((start, at): Range => [start, Math.min(until, done[at]?.[0] ?? until)])
    .filter(([start, end]) => start < end);
}
