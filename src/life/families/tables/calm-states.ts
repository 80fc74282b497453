import type { TableRule } from '../../rules/rule';

/** The search stops here, with the states that it has. Fewer only cost speed. */
const MAX_LOOKS = 2_000_000;

/**
 * States among which nothing happens: a cell stays as it is while it and all its neighbours are in
 * them. In a machine that is nearly every cell, and a kernel need not look those up.
 */
export function calmStates({ states, tree }: TableRule): number[] {
  const { inputs, nodes, root } = tree;
  let looks = 0;
  const stays = (own: number, around: readonly number[]): boolean => {
    let reached = new Set([root]);
    for (const { dx, dy } of inputs) {
      const next = new Set<number>();
      for (const node of reached) {
        for (const state of dx || dy ? around : [own]) next.add(nodes[node + state]);
        if ((looks += around.length) > MAX_LOOKS) return false;
      }
      reached = next;
    }
    return reached.size === 1 && reached.has(own);
  };
  let calm: number[] = [];
  for (let state = 0; state < states; state++) {
    const more = [state, ...calm];
    if (more.every((own) => stays(own, more))) calm = more;
  }
  return calm;
}
