import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { given, oneOf, wholeNumber, type Definition, type SectionReader } from './fields';
import { ListStore } from './list-store';
import { offsetsOf } from './neighbourhoods';

const INPUTS = { 4: offsetsOf('N W E S C'), 8: offsetsOf('NW NE SW SE N W E S C') };
const PARAMETER = /^(num_states|num_neighbors|num_nodes)\s*[=:]\s*(.*)$/i;

/** Reads a `@TREE` section. */
export class TreeReader implements SectionReader {
  private states?: number;
  private neighbours?: keyof typeof INPUTS;
  private count?: number;
  private readonly nodes = new ListStore();
  /** Of each node, by its number in the file. */
  private readonly starts: number[] = [];
  private readonly depths: number[] = [];

  read(line: string): undefined {
    const [, key, value] = (this.starts.length === 0 && PARAMETER.exec(line)) || [];
    if (!key) this.readNode(line);
    else if (/states/i.test(key)) this.states = wholeNumber(value, key, 2, 256);
    else if (/nodes/i.test(key)) this.count = wholeNumber(value, key, 1, LIMITS.ruleTreeEntries);
    else this.neighbours = oneOf(value, key, ['4', '8']) === '4' ? 4 : 8;
  }

  *finish(): Task<Definition> {
    const { starts, depths, nodes } = this;
    const states = given(this.states, 'num_states');
    const neighbours = given(this.neighbours, 'num_neighbors');
    oneOf(String(given(this.count, 'num_nodes')), 'num_nodes', [String(starts.length)]);
    oneOf(String(depths.at(-1)), 'The depth of the last node', [String(neighbours + 1)]);
    yield;
    const root = starts[starts.length - 1];
    return {
      states,
      neighbourhood: neighbours === 4 ? 'von-neumann' : 'moore',
      tree: { inputs: INPUTS[neighbours], nodes: nodes.values.slice(0, nodes.length), root },
    };
  }

  private readNode(line: string): void {
    if (!/^\d/.test(line)) throw new LifeError('rule-file-line', { text: line });
    const states = given(this.states, 'num_states');
    const [first, ...entries] = line.split(/[\s,]+/);
    const depth = wholeNumber(first, 'The depth', 1, given(this.neighbours, 'num_neighbors') + 1);
    if (entries.length !== states) {
      throw new LifeError('rule-file-entries', { found: entries.length + 1, expected: states + 1 });
    }
    const children = entries.map((text) => {
      if (depth === 1) return wholeNumber(text, 'A state', 0, states - 1);
      const node = wholeNumber(text, 'A node', 0, LIMITS.ruleTreeEntries);
      if (this.depths[node] === depth - 1) return this.starts[node];
      throw new LifeError('rule-tree-node', { node, depth: depth - 1 });
    });
    this.starts.push(this.nodes.add(children));
    this.depths.push(depth);
  }
}
