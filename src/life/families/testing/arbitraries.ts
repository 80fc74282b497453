import fc from 'fast-check';
import { finish } from '../../common/task';
import { RULE_FAMILIES } from '../../engines/testing/arbitraries';
import { readRuleSource } from '../../formats/rule-sources';
import { makeEdges, type Edges } from '../../rules/edges';
import { sizeOfNeighbourhood } from '../../rules/ltl';
import { parseRule } from '../../rules/parse-rule';
import type { LtlRule, Rule, TableRule } from '../../rules/rule';

export const ruleFrom = (content: string): TableRule =>
  finish(readRuleSource({ file: '', content }));

const below = (limit: number) => fc.noBias(fc.nat(limit - 1));

/** Written out here, so that the tests do not take them from the code under test. */
export const SYMMETRIES: [neighbourhood: string, neighbours: number, symmetries: string][] = [
  ['vonNeumann', 4, 'none rotate4 rotate4reflect reflect_horizontal permute'],
  ['Moore', 8, 'none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute'],
  ['hexagonal', 6, 'none rotate2 rotate3 rotate6 rotate6reflect permute'],
  ['oneDimensional', 2, 'none reflect permute'],
];

/** A table in which empty space stays empty, with variables that are free, bound and the result. */
export const anyTableText: fc.Arbitrary<string> = fc
  .infiniteStream(below(1_000_000))
  .map((numbers) => {
    const any = <Item>(items: readonly Item[]): Item => items[numbers.next().value! % items.length];
    const [neighbourhood, neighbours, symmetries] = any(SYMMETRIES);
    const states = any([2, 3, 3, 4, 5, 7, 10, 33]);
    const all = Array.from({ length: states }, (_, state) => state);
    const some = () => [...new Set([any([0, 1]), any(all), any(all)])].join(',');
    const free = Array.from({ length: neighbours + 1 }, (_, at) => `any${at}`);
    const transition = () => {
      const inputs = free.map((name) =>
        any([name, name, name, name, any(['p', 'q']), String(any([0, 1, 1, any(all)]))]),
      );
      return [
        ...inputs,
        any([String(any(all)), '1', ...inputs.filter((entry) => entry.length === 1)]),
      ].join(',');
    };
    return [
      `@RULE Random\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}`,
      `symmetries:${any(symmetries.split(' '))}\nvar p={${some()}}\nvar q={${some()}}`,
      ...free.map((name) => `var ${name}={${all.join(',')}}`),
      [...free, ''].map(() => 0).join(','),
      ...Array.from({ length: any([3, 6, 12]) }, transition),
      '',
    ].join('\n');
  });

/** The counts lie about a third of the neighbourhood, where a soup has them. */
export const ltlRules = (ranges: fc.Arbitrary<number>): fc.Arbitrary<Rule> =>
  fc
    .tuple(
      ranges,
      fc.constantFrom(0, 0, 0, 3, 5, 256),
      below(2),
      below(3),
      fc.array(below(30), { minLength: 4, maxLength: 4 }),
    )
    .map(([range, states, middle, shape, percents]) => {
      const neighbourhood = (['moore', 'von-neumann', 'circular'] as const)[shape];
      const size = sizeOfNeighbourhood({ range, neighbourhood });
      const [s, b] = [0, 2].map((at) => {
        const least = Math.ceil((size * (5 + percents[at])) / 100);
        return `${least}..${least + Math.floor((size * percents[at + 1]) / 100)}`;
      });
      return parseRule(`R${range},C${states},M${middle},S${s},B${b},N${'MNC'[shape]}`);
    });

/** Boards that a Larger than Life rule can run on, from the smallest up. */
export const ltlBoards = ({ range }: LtlRule): fc.Arbitrary<Edges> =>
  fc
    .tuple(fc.constantFrom('dead', 'torus', 'torus'), below(70), fc.constantFrom(0, 1, 7, 40))
    .map(([kind, wider, higher]) =>
      makeEdges({ kind, width: 2 * range + wider, height: 2 * range + higher }),
    );

export const BUILT_IN_TABLES = ['WireWorld', 'Langtons-Ant', 'JvN29', 'Nobili32', 'Hutton32'];

export const HISTORY_RULES = fc
  .oneof(
    RULE_FAMILIES['Life'],
    RULE_FAMILIES['Life-like'],
    RULE_FAMILIES['Hensel'],
    fc.constantFrom('B2/S34H', 'B13/S012V').map((name) => parseRule(name)),
  )
  .map(({ name }) => parseRule(`${name}History`));

export const TABLE_FAMILIES: Readonly<Record<string, fc.Arbitrary<Rule>>> = {
  'random table': anyTableText.map(ruleFrom),
  'built-in table': fc.constantFrom(...BUILT_IN_TABLES).map((name) => parseRule(name)),
};
