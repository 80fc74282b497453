import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { errorData, LifeError } from '../../errors/life-error';
import { WORK_PER_SLICE } from '../progress';

/** A line that is not blank. */
export interface Line {
  /** Without the white space at both ends. */
  readonly text: string;
  /** How many characters of white space it starts with. */
  readonly indent: number;
  /** Counted from 1 in the file as the person has it. */
  readonly number: number;
}

/** Deals with a line. It may return a task if the line is long, or `'stop'` to read no further. */
export type LineVisitor = (line: Line) => Task<unknown> | 'stop' | undefined;

/** What a line costs beyond its characters. */
const WORK_PER_LINE = 8;
const NEWLINE = 10;

/** Names the line in a refusal, unless it names one already, or nothing is wrong with the line. */
function locate(error: unknown, number: number): unknown {
  if (!(error instanceof LifeError) || /^(at-line|rule-missing)$/.test(error.code)) return error;
  return new LifeError('at-line', { line: number, cause: errorData(error) });
}

/** Does work that concerns an earlier line. A refusal names that line. */
export function atLine<Result>(line: Pick<Line, 'number'>, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw locate(error, line.number);
  }
}

/**
 * A file's text, in blocks of whole lines that each end in `\n`. A block is a slice's worth of
 * work, and no string is ever as large as the file unless one line is.
 */
export class Text {
  readonly length: number;

  constructor(
    private readonly blocks: readonly string[],
    private readonly firstLine = 1,
  ) {
    this.length = blocks.reduce((sum, block) => sum + block.length, 0);
  }

  /** Whether the first line that is not blank starts with a pattern. */
  *opensWith(pattern: RegExp): Task<boolean> {
    for (const block of this.blocks) {
      const start = block.search(/\S/);
      if (start >= 0) return block.slice(start, start + 100).search(pattern) === 0;
      yield;
    }
    return false;
  }

  /** Whether a pattern, which must not span lines, occurs anywhere. */
  *contains(pattern: RegExp | string): Task<boolean> {
    for (const block of this.blocks) {
      if (typeof pattern === 'string' ? block.includes(pattern) : pattern.test(block)) return true;
      yield;
    }
    return false;
  }

  /**
   * A refusal that `visit` throws gets the line's number. If `linesToJoin` counts the lines of a
   * block, they come as one, with their line ends, which is much faster.
   */
  *eachLine(visit: LineVisitor, linesToJoin?: (block: string) => number): Task<void> {
    const budget = new WorkBudget();
    let number = this.firstLine;
    let done = 0;
    try {
      for (const block of this.blocks) {
        const joined = linesToJoin?.(block) ?? 0;
        for (let start = 0, end; start < block.length; start = end + 1, number++) {
          if (joined) end = block.length - 1;
          else end = block.charCodeAt(start) === NEWLINE ? start : block.indexOf('\n', start);
          const unindented = end === start ? '' : block.slice(start, end).trimStart();
          if (unindented !== '') {
            const indent = end - start - unindented.length;
            const outcome = visit({ text: unindented.trimEnd(), indent, number });
            if (outcome === 'stop') return;
            for (let step = outcome?.next(); step && !step.done; step = outcome?.next()) {
              yield (done + start + (step.value ?? 0) * (end - start)) / this.length;
            }
          }
          if (budget.spend(end - start + WORK_PER_LINE)) yield (done + end) / this.length;
        }
        if (joined) number += joined - 1;
        done += block.length;
      }
    } catch (error) {
      throw locate(error, number);
    }
  }

  /** The lines from `first` to `last`, with their numbers kept. `edit` may change each. */
  *excerpt(
    first: number,
    last: number,
    edit: (text: string, number: number) => string = (text) => text,
  ): Task<Text> {
    const blocks: string[] = [];
    let number = this.firstLine;
    for (const block of this.blocks) {
      if (number > last) break;
      let kept = '';
      for (const line of block.slice(0, -1).split('\n')) {
        if (number >= first && number <= last) kept += `${edit(line, number)}\n`;
        number++;
      }
      // Searching flattens the string, which frees its many small parts.
      if (kept.includes('\n')) blocks.push(kept);
      yield;
    }
    return new Text(blocks, Math.max(first, this.firstLine));
  }
}

/** Hands a line's text to `read` in parts, as a task if there is more than one. */
export function inParts(
  length: number,
  read: (from: number, to: number) => void,
): Task<void> | undefined {
  if (length > WORK_PER_SLICE) return eachPart(length, read);
  read(0, length);
  return undefined;
}

function* eachPart(length: number, read: (from: number, to: number) => void): Task<void> {
  for (let from = 0; from < length; from += WORK_PER_SLICE) {
    read(from, Math.min(length, from + WORK_PER_SLICE));
    yield from / length;
  }
}
