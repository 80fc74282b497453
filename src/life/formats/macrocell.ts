import { formatCount, parseCount, powerOfTwo } from '../common/integers';
import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { EMPTY, type Pattern } from '../patterns/pattern';
import { readHashComment } from './comments';
import type { PatternFormat } from './format';
import { MacrocellNodes } from './macrocell-nodes';
import { macrocellWriter } from './macrocell-writer';
import { stage } from './progress';
import type { Reading } from './reading/reading';
import type { Line, Text } from './text/text';

export const macrocell = {
  detect: (text) => text.opensWith(/\[M2\]/),
  read,
  writer: macrocellWriter,
} satisfies PatternFormat;

function* read(text: Text, reading: Reading): Task<Pattern> {
  // The rule decides what the states mean, and its line may stand anywhere.
  const frames: string[][] = [];
  const directives = text.eachLine((line) => {
    if (/^#FRAMES? \d/.test(line.text)) frames.push(line.text.split(/\s+/));
    else if (line.text[0] === '#') readHashLine(line, reading);
    return undefined;
  });
  yield* stage(directives, 0, 0.1);
  void reading.ruleAndEdges;

  const nodes = new MacrocellNodes((state) => reading.stateFor(state));
  let isFirst = true;
  const lines = text.eachLine((line) => {
    if (!isFirst && line.text[0] !== '#') nodes.add(line.text);
    isFirst = false;
    return undefined;
  });
  yield* stage(lines, 0.1, 0.5);
  if (nodes.count === 0) {
    reading.warnOfMissingBody();
    return EMPTY;
  }

  const last = frames.length > 0 ? shownFrame(frames, reading, nodes.count) : nodes.count;
  if (last === 0) return EMPTY;
  const { root, unused } = yield* stage(nodes.build(last), 0.5, 1);
  if (unused > 0 && frames.length === 0) {
    reading.warn(
      `The file looks cut short: its last node, which is the whole pattern, leaves ${formatCount(unused)} of the others unused.`,
    );
  }
  const half = powerOfTwo(nodes.levelOf(last) - 1);
  return { root, x: -half, y: 1n - half };
}

/** A recorded timeline has a root for each frame. `#G` names the one that was on show. */
function shownFrame(
  [[, , start, step], ...frames]: string[][],
  reading: Reading,
  nodes: number,
): number {
  const index = (reading.generation - parseCount(start ?? '')) / (parseCount(step ?? '') || 1n);
  const root = Number(frames.find(([, number]) => number === String(index))?.[2]);
  if (!(root <= nodes)) throw new LifeError('macrocell-frame-missing');
  reading.warn('The file is a recorded timeline, and only the frame that was on show is opened.');
  return root;
}

function readHashLine(line: Line, reading: Reading): void {
  const { text } = line;
  if (/^#R(\s|[\d/]|[BS][\d/])/.test(text)) reading.nameRule(text.slice(2), line);
  else if (/^#G(\s|\d)/.test(text)) reading.setGeneration(text.slice(2).trim());
  else readHashComment(text, reading);
}
