import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { given, oneOf, wholeNumber, type Definition, type SectionReader } from './fields';
import {
  NEIGHBOURHOODS,
  permutationsOf,
  type Permutation,
  type TableNeighbourhood,
} from './neighbourhoods';
import { TreeBuilder } from './tree-builder';

const DESCRIPTOR = /^(n_states|num_states|neighbou?rhood|symmetries)\s*[:=]\s*(.*)$/i;
const VARIABLE = /^var\s+([^\s=,{}]+)\s*=?(.*)$/i;
/** A list in braces is one entry. */
const ENTRY = /\{[^{}]*\}|[^\s,;]+/g;
const EXPANSIONS_PER_SLICE = 256;

/** Reads a `@TABLE` section. */
export class TableReader implements SectionReader {
  private states?: number;
  private neighbourhood?: TableNeighbourhood;
  private symmetry?: { images: Permutation[]; inAnyOrder: boolean };
  private builder?: TreeBuilder;
  private readonly variables = new Map<string, number[]>();
  /** What each entry stands for, since a table repeats the same few. */
  private readonly known = new Map<string, { states: number[]; set: number }>();

  read(line: string): Task<void> | undefined {
    const descriptor = DESCRIPTOR.exec(line);
    const variable = VARIABLE.exec(line);
    if (descriptor) this.describe(descriptor[1].toLowerCase(), descriptor[2], line);
    else if (variable) this.define(variable[1], variable[2]);
    else if (/^[^,]*[:=]/.test(line)) throw new LifeError('rule-file-line', { text: line });
    else return this.readTransition(line);
    return undefined;
  }

  *finish(): Task<Definition> {
    const { states, neighbourhood, builder } = this.begin();
    return { states, neighbourhood: neighbourhood.kind, tree: yield* builder.build() };
  }

  /** The symmetry may change from one transition to the next, and nothing else. */
  private describe(key: string, value: string, line: string): void {
    if (key === 'symmetries') {
      const { symmetries, inputs } = given(this.neighbourhood, 'neighborhood');
      const name = oneOf(value, key, ['none', ...symmetries, 'permute']);
      this.symmetry = {
        images: permutationsOf(name, inputs.length - 1),
        inAnyOrder: name === 'permute',
      };
    } else if (this.builder) {
      throw new LifeError('rule-file-line', { text: line });
    } else if (key.endsWith('states')) {
      this.states = wholeNumber(value, key, 2, 256);
    } else {
      this.neighbourhood = NEIGHBOURHOODS[oneOf(value, key, Object.keys(NEIGHBOURHOODS))];
    }
  }

  private define(name: string, list: string): void {
    const states = this.statesOf(list);
    if (this.variables.has(name) || this.known.has(name)) this.known.clear();
    this.variables.set(name, states);
  }

  private meaningOf(entry: string, builder: TreeBuilder): { states: number[]; set: number } {
    let meaning = this.known.get(entry);
    if (!meaning) {
      const states = this.statesOf(entry);
      this.known.set(entry, (meaning = { states, set: builder.setOf(states) }));
    }
    return meaning;
  }

  private begin(): { states: number; neighbourhood: TableNeighbourhood; builder: TreeBuilder } {
    const states = given(this.states, 'n_states');
    const neighbourhood = given(this.neighbourhood, 'neighborhood');
    const builder = (this.builder ??= new TreeBuilder(states, neighbourhood.inputs));
    return { states, neighbourhood, builder };
  }

  /** The states of a list of states and variables. */
  private statesOf(list: string): number[] {
    const highest = given(this.states, 'n_states') - 1;
    const states = new Set<number>();
    for (const text of new Set(list.match(/[^\s,{}]+/g) ?? [list])) {
      const known = this.variables.get(text);
      if (!known && !/^\d+$/.test(text)) throw new LifeError('rule-file-variable', { text });
      for (const state of known ?? [wholeNumber(text, 'A state', 0, highest)]) states.add(state);
    }
    return [...states].sort((a, b) => a - b);
  }

  private *readTransition(line: string): Task<void> {
    const { states, neighbourhood, builder } = this.begin();
    const { images, inAnyOrder } = given(this.symmetry, 'symmetries');
    const isPacked = states <= 10 && /^\d+$/.test(line);
    const entries = isPacked ? [...line] : (line.match(ENTRY) ?? []);
    const expected = neighbourhood.inputs.length + 1;
    if (entries.length !== expected) {
      throw new LifeError('rule-file-entries', { found: entries.length, expected });
    }
    const choices = entries.map((entry) => this.meaningOf(entry, builder));
    // A variable that stands twice has the same state both times, so each state gets its own line.
    const bound = [...new Set(entries)].filter(
      (entry) => this.variables.has(entry) && entries.indexOf(entry) < entries.lastIndexOf(entry),
    );
    const output = entries[expected - 1];
    if (choices[expected - 1].states.length > 1 && !bound.includes(output)) {
      throw new LifeError('rule-file-output', { text: output });
    }
    // Golly takes the variables in this order, which decides between a line's own overlapping images.
    const values = bound.sort().map((name) => this.variables.get(name) as number[]);
    const lines = values.reduce((product, { length }) => product * length, 1);
    if (lines > LIMITS.ruleTransitions) throw new LifeError('rule-too-complex');

    const sets = choices.map(({ set }) => set);
    for (let number = 0; number < lines; number++) {
      let [result] = choices[expected - 1].states;
      let rest = number;
      bound.forEach((name, variable) => {
        const state = values[variable][rest % values[variable].length];
        rest = Math.floor(rest / values[variable].length);
        entries.forEach((entry, at) => entry === name && (sets[at] = builder.setOf([state])));
        if (name === output) result = state;
      });
      for (const image of images) {
        const neighbours = image.map((place) => sets[1 + place]);
        builder.add(sets[0], neighbours, result, inAnyOrder);
      }
      if (number % EXPANSIONS_PER_SLICE === 0) yield;
    }
  }
}
