import type { DisjointSets } from './disjoint-sets';

/**
 * An empty place where several islands meet in one step, and which stays empty. However the islands
 * are joined into parts, no part alone may cause a birth here.
 */
export interface Site {
  readonly islands: readonly number[];
  /** The live cells of each, as bits of an index into the table. */
  readonly blocks: readonly number[];
  readonly table: Uint8Array;
}

/** A part that causes a birth at a site, and the other parts there that can prevent it. */
export interface Need {
  readonly part: number;
  /** Those that are in every remedy. */
  readonly required: number[];
  /** One remedy, as small as any. */
  readonly fewest: number[];
  /** Every remedy has one of these. */
  readonly candidates: number[];
}

/** The site with its islands renamed, and those of one name made one. −1 leaves an island out. */
export function renamed(site: Site, nameOf: (island: number) => number): Site {
  const islands: number[] = [];
  const blocks: number[] = [];
  site.islands.forEach((island, at) => {
    const name = nameOf(island);
    if (name < 0) return;
    const known = islands.indexOf(name);
    if (known >= 0) blocks[known] |= site.blocks[at];
    else blocks[islands.push(name) - 1] = site.blocks[at];
  });
  return { islands, blocks, table: site.table };
}

export function needsAt(site: Site, parts: DisjointSets): Need[] {
  const { islands, blocks, table } = renamed(site, (island) => parts.find(island));
  const needs: Need[] = [];
  islands.forEach((part, own) => {
    if (!table[blocks[own]]) return;
    // Each set of the other parts is a bit mask. Only the remedies with nothing to spare are kept.
    const remedies: number[] = [];
    for (let others = 1; others < 1 << islands.length; others++) {
      if (others & (1 << own) || remedies.some((remedy) => (others & remedy) === remedy)) continue;
      const block = blocks.reduce(
        (sum, bits, at) => (others & (1 << at) ? sum | bits : sum),
        blocks[own],
      );
      if (!table[block]) remedies.push(others);
    }
    const members = (mask: number): number[] => islands.filter((_, at) => mask & (1 << at));
    needs.push({
      part,
      required: members(remedies.reduce((all, remedy) => all & remedy)),
      fewest: remedies.map(members).reduce((a, b) => (b.length < a.length ? b : a)),
      candidates: members(remedies.reduce((any, remedy) => any | remedy)),
    });
  });
  return needs;
}

/** Joins the parts that a site leaves no choice about, and gives the needs that it found. */
export function joinRequired(site: Site, parts: DisjointSets): Need[] {
  const needs = needsAt(site, parts);
  for (const { part, required } of needs) for (const other of required) parts.join(part, other);
  return needs;
}
