import { oddPopulationOf, type Engine } from '../../engines/engine';
import { oddCells } from '../../patterns/operations';
import type { Pattern } from '../../patterns/pattern';
import type { Rule } from '../../rules/rule';

// A History rule's marks are on the board, but only its live cells count towards the population.

export const countedCells = ({ rule, pattern }: { rule: Rule; pattern: Pattern }): Pattern =>
  rule.kind === 'history' ? oddCells(pattern) : pattern;

export const populationUnder = (rule: Rule, engine: Engine): bigint =>
  rule.kind === 'history' ? oddPopulationOf(engine) : engine.population();
