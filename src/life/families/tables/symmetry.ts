import type { Offset, TableRule } from '../../rules/rule';
import { transitionOf } from '../../rules/transition';

const TRIES = 20_000;

/**
 * Looks for a neighbourhood whose image has another result. The tries follow the tree's distinct
 * branches, since most neighbourhoods that chance would give match no transition at all.
 */
export function lacksSymmetry(rule: TableRule, move: (offset: Offset) => Offset): boolean {
  const { inputs, nodes, root } = rule.tree;
  const transition = transitionOf(rule);
  const placeOf = ({ dx, dy }: Offset): number => 4 + 3 * dy + dx;
  const block = new Uint8Array(9);
  const branches = new Map<number, number[][]>();
  let seed = 1;
  const anyOf = <Item>(items: readonly Item[]): Item =>
    items[(seed = (seed * 48_271) % 0x7fffffff) % items.length];
  const branchesOf = (node: number): number[][] => {
    const byChild = new Map<number, number[]>();
    for (let state = 0; state < rule.states; state++) {
      const alike = byChild.get(nodes[node + state]) ?? [];
      byChild.set(nodes[node + state], alike);
      alike.push(state);
    }
    return [...byChild.values()];
  };
  const moved = Array.from({ length: 9 }, (_, at) =>
    placeOf(move({ dx: (at % 3) - 1, dy: Math.floor(at / 3) - 1 })),
  );
  for (let tries = 0; tries < TRIES; tries++) {
    let node = root;
    for (const input of inputs) {
      if (!branches.has(node)) branches.set(node, branchesOf(node));
      node = nodes[node + (block[placeOf(input)] = anyOf(anyOf(branches.get(node) as number[][])))];
    }
    if (transition((dx, dy) => block[moved[placeOf({ dx, dy })]]) !== node) return true;
  }
  return false;
}
