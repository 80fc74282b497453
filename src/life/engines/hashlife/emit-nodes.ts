import { i32, v128, type Code, type Operand } from '../../kernel/instructions';
import { own } from './emit-basics';
import { REGISTER, type LeafShape } from './layout';

export const quartersAt = (branch: Code): Code[] => [0, 4, 8, 12].map((at) => i32.load(branch, at));

export const vectorsAt = (leaf: Operand, { vectors }: LeafShape): Code[] =>
  Array.from({ length: vectors }, (_, at) => v128.load(leaf, 16 * at));

export const kindAddress = (node: Code, nodeShift: number): Code =>
  i32.add(i32.load(REGISTER.kinds), i32.shr(node, nodeShift));

export const countNodes = (more: Operand): Code =>
  own.store('nodeCount', i32.add(own.load('nodeCount'), more));

/** Puts a node on the walker's list of free ones. */
export const release = (node: Code, nodeShift: number): Code => [
  i32.store8(kindAddress(node, nodeShift), 0),
  i32.store(node, own.load('free')),
  own.store('free', node),
];
