import type { Offset, TableRule } from '../../../rules/rule';
import { plainName } from '../../../rules/usual-names';
import { NEIGHBOURHOODS, offsetsOf } from '../neighbourhoods';
import { treeOf, type NextState } from './from-function';
import { nextHutton32 } from './hutton';
import { nextJvn29, nextNobili32 } from './von-neumann';

interface BuiltIn extends Pick<TableRule, 'name' | 'neighbourhood'> {
  readonly inputs: TableRule['tree']['inputs'];
  /** The name and the colour of each state. The colours suit a light and a dark board. */
  readonly states: readonly (readonly [string, string?])[];
  readonly next: NextState;
}

const HEAD = 1;
const WIRE = 3;

/** Brian Silverman's rule. */
const WIRE_WORLD: BuiltIn = {
  name: 'WireWorld',
  neighbourhood: 'moore',
  inputs: NEIGHBOURHOODS['Moore'].inputs,
  states: [
    ['Empty'],
    ['Electron head', '#2979ff'],
    ['Electron tail', '#e53935'],
    ['Wire', '#e6b422'],
  ],
  next(state, ask) {
    if (state !== WIRE) return state && state + 1;
    let heads = 0;
    for (let at = 0; at < 8 && heads < 3; at++) heads += Number(ask(at, (other) => other === HEAD));
    return heads === 1 || heads === 2 ? HEAD : WIRE;
  },
};

const HEADINGS = ['north', 'east', 'south', 'west'];
const ANT_ON_EMPTY = 2;
const ANT_ON_FILLED = 6;

/** Chris Langton's ant turns right on an empty cell and left on a filled one, flips its cell, and moves on. */
const ANT: BuiltIn = {
  name: 'Langtons-Ant',
  neighbourhood: 'von-neumann',
  inputs: NEIGHBOURHOODS['vonNeumann'].inputs,
  states: [
    ['Empty'],
    ['Filled'],
    ...HEADINGS.map((way) => [`Ant on empty, facing ${way}`, '#f4511e'] as const),
    ...HEADINGS.map((way) => [`Ant on filled, facing ${way}`, '#d81b60'] as const),
  ],
  next(state, ask) {
    const isFilled = state === 1 || (state >= ANT_ON_EMPTY && state < ANT_ON_FILLED);
    const arrives = (way: number): boolean =>
      ask(
        way ^ 2,
        (ant) => ant === ANT_ON_EMPTY + ((way + 3) % 4) || ant === ANT_ON_FILLED + ((way + 1) % 4),
      );
    // Ants that arrive at one cell together destroy each other.
    const [way, ...others] = [0, 1, 2, 3].filter(arrives);
    return way === undefined || others.length > 0
      ? Number(isFilled)
      : (isFilled ? ANT_ON_FILLED : ANT_ON_EMPTY) + way;
  },
};

const arrows = (kind: string, colours: string): [string, string][] =>
  ['east', 'north', 'west', 'south'].map((way, at) => [`${kind}, ${way}`, colours.split(' ')[at]]);

const VON_NEUMANN_STATES: BuiltIn['states'] = [
  ['Ground'],
  ...['', '0', '1', '00', '01', '10', '11', '000'].map(
    (bits) => [`Sensitized ${bits}`.trim(), '#fb8c00'] as const,
  ),
  ...arrows('Ordinary', '#5c6bc0 #7986cb #4a78c9 #6c9be0'),
  ...arrows('Excited ordinary', '#00c853 #1fd16b #00b24a #3ddc84'),
  ...arrows('Special', '#c62828 #d84343 #b23b3b #e06666'),
  ...arrows('Excited special', '#d500f9 #e040fb #b500d6 #e96bff'),
  ['Confluent', '#8d8d8d'],
  ['Confluent, about to fire', '#00acc1'],
  ['Confluent, firing', '#e0b000'],
  ['Confluent, firing twice', '#a6c400'],
  ['Crossing, across', '#26a69a'],
  ['Crossing, up or down', '#a1887f'],
  ['Crossing, both ways', '#ff6e9c'],
];

const machine = (name: string, states: number, next: NextState): BuiltIn => ({
  name,
  neighbourhood: 'von-neumann',
  inputs: offsetsOf('C E N W S'),
  states: VON_NEUMANN_STATES.slice(0, states),
  next,
});

const BUILT_IN = [
  WIRE_WORLD,
  ANT,
  machine('JvN29', 29, nextJvn29),
  machine('Nobili32', 32, nextNobili32),
  machine('Hutton32', 32, nextHutton32),
];

const headingIn = (stateName: string): Offset | undefined =>
  offsetsOf('N E S W')[HEADINGS.findIndex((way) => stateName.endsWith(way))];

const compiled = new Map<BuiltIn, TableRule>();

/** The built-in table of a name, however that is written. */
export function builtInTable(written: string): TableRule | undefined {
  const found = BUILT_IN.find(({ name }) => plainName(name) === plainName(written));
  if (found && !compiled.has(found)) {
    const { name, neighbourhood, inputs, states, next } = found;
    compiled.set(found, {
      kind: 'table',
      name,
      id: name,
      states: states.length,
      range: 1,
      neighbourhood,
      tree: treeOf(states.length, inputs, next),
      stateNames: states.map(([stateName]) => stateName),
      colours: states.map(([, colour]) => colour),
      headings: states.map(([stateName]) => headingIn(stateName)),
    });
  }
  return found && compiled.get(found);
}
