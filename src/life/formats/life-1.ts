import { parseCoordinate, plus, type SafeInt } from '../common/safe-int';
import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { PatternBuilder } from '../patterns/builder';
import { ORIGIN } from '../patterns/geometry';
import { boundsOf, populationOf, type Pattern } from '../patterns/pattern';
import { eachRun } from '../patterns/runs';
import { LIFE } from '../rules/life';
import { isAlive } from '../rules/rule';
import { formatRulestring } from '../rules/rulestring';
import { commentLines, escapeLabel, readLabelledComment } from './comments';
import type { PatternFormat, PatternWriter } from './format';
import { stage } from './progress';
import type { Reading } from './reading/reading';
import { drawRow } from './reading/row';
import type { Line, Text } from './text/text';

const MARKERS = { name: '#D Name: ', author: '#D Author: ', comment: '#D ' };
const BLOCK_START = /^[^\S\n]*#P[^\S\n]+[+-]?\d+[^\S\n]+[+-]?\d+[^\S\n]*$/m;
const TWO_NUMBERS = /^([+-]?\d+)\s+([+-]?\d+)$/;

const writer: PatternWriter = {
  title: 'Life 1.06',
  lacks: ['rule-file', 'generation', 'states'],
  estimateBytes({ pattern }) {
    const { x, y, width, height } = boundsOf(pattern) ?? { ...ORIGIN, width: 0n, height: 0n };
    const longest = (...ends: bigint[]): number => Math.max(...ends.map((end) => `${end}`.length));
    return Number(populationOf(pattern)) * (longest(x, x + width) + longest(y, y + height) + 2);
  },
  *write(universe, info, output) {
    const ruleAndEdges = formatRulestring(universe);
    output.lines(['#Life 1.06', ...commentLines(info, MARKERS, escapeLabel)]);
    if (ruleAndEdges !== LIFE.name) output.lines([`#R ${ruleAndEdges}`]);
    yield* eachRun(universe.pattern, ORIGIN, (x, y, state, length) => {
      if (!isAlive(universe.rule, state)) return;
      for (let cell = 0; cell < length; cell++) output.ascii(`${plus(x, cell)} ${y}\n`);
    });
  },
};

/** Life 1.05 has blocks of `.` and `*`, and 1.06 a line for each cell. Their `#` lines are the same. */
export const life1 = {
  detect: (text) => text.opensWith(/#Life 1\.0[56]/i),
  read,
  writer,
} satisfies PatternFormat;

export const life105WithoutSignature: PatternFormat = {
  *detect(text) {
    if (!(yield* text.contains(BLOCK_START))) return false;
    let isValid = true;
    yield* text.eachLine((line) => {
      isValid = line.text[0] === '#' || isRow(line);
      return isValid ? undefined : 'stop';
    });
    return isValid;
  },
  read,
};

const isRow = ({ text }: Line): boolean => !/[^.*]/.test(text);

function* read(text: Text, reading: Reading): Task<Pattern> {
  const builder = new PatternBuilder();
  // Files often have the other version's first line, so each line is taken for what it is.
  let x: SafeInt = 0;
  let y: SafeInt = 0;
  const lines = text.eachLine((line) => {
    if (/^#P(\s|$)/.test(line.text)) {
      [x, y] = parsePlace(line.text.slice(2).trim() || '0 0');
    } else if (line.text[0] === '#') {
      readHashLine(line, reading);
    } else if (isRow(line)) {
      const place = { x, y, step: 1 };
      y = plus(y, 1);
      return drawRow(builder, line.text, place);
    } else if (/^[.*]/.test(line.text)) {
      throw new LifeError('life-row-invalid', { text: line.text });
    } else {
      const [column, row] = parsePlace(line.text);
      builder.add(column, row, 1, 1);
    }
    return undefined;
  });
  yield* stage(lines, 0, 0.8);
  const pattern = yield* stage(builder.build(), 0.8, 1);
  if (!pattern.root && !(yield* text.contains(/^[ \t]*\./m))) reading.warnOfMissingBody();
  return pattern;
}

function parsePlace(text: string): [SafeInt, SafeInt] {
  const numbers = TWO_NUMBERS.exec(text);
  if (!numbers) throw new LifeError('life-position-invalid', { text });
  return [parseCoordinate(numbers[1]), parseCoordinate(numbers[2])];
}

function readHashLine(line: Line, reading: Reading): void {
  const { text } = line;
  if (/^#N(\s|$)/.test(text)) {
    reading.nameRule(LIFE.name, line);
  } else if (/^#R(\s|[\d/]|[BS][\d/])/.test(text)) {
    reading.nameRule(text.slice(2), line);
  } else if (!/^#Life 1\.0[56]$/i.test(text)) {
    readLabelledComment(text.replace(/^#(?:[CD](?![a-z]))? ?/, ''), reading);
  }
}
