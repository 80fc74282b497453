import { finish } from '../../../common/task';
import type { DecisionTree, Offset } from '../../../rules/rule';
import { TreeBuilder } from '../tree-builder';

/** Whether a neighbour, counted from 0, passes a test of its state. */
export type Ask = (neighbour: number, test: (state: number) => boolean) => boolean;

/** A cell's next state. It may learn of the neighbours only by asking. */
export type NextState = (state: number, ask: Ask) => number;

/**
 * The tree of a rule that is written as a function. Calling that for all 32^5 neighbourhoods would
 * take seconds. So it is called for sets of states, and a set is split only when it is asked about.
 */
export function treeOf(states: number, inputs: readonly Offset[], next: NextState): DecisionTree {
  const builder = new TreeBuilder(states, inputs);
  const all = Array.from({ length: states }, (_, state) => state);
  for (const state of all) {
    const pending = [inputs.slice(1).map(() => all)];
    for (let sets = pending.pop(); sets; sets = pending.pop()) {
      const known = sets;
      const result = next(state, (neighbour, test) => {
        const passing = known[neighbour].filter(test);
        if (passing.length > 0 && passing.length < known[neighbour].length) {
          pending.push(
            known.with(
              neighbour,
              known[neighbour].filter((other) => !test(other)),
            ),
          );
          known[neighbour] = passing;
        }
        return passing.length > 0;
      });
      const neighbours = known.map((set) => builder.setOf(set));
      builder.add(builder.setOf([state]), neighbours, result);
    }
  }
  return finish(builder.build());
}
