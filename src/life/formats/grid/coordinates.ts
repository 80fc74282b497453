import { parseCoordinate } from '../../common/safe-int';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { PatternBuilder } from '../../patterns/builder';
import type { Pattern } from '../../patterns/pattern';
import { placeBySize } from '../reading/placement';
import type { Reading } from '../reading/reading';
import { fieldsOf } from './grid';
import { refuseNamedRule } from './named-rule';

const NUMBER = String.raw`"?([+-]?\d{1,400})(?:\.0+)?"?`;
const PAIR = String.raw`${NUMBER}(?:\s{0,40}[,;]\s{0,40}|[ \t]{1,40})${NUMBER}`;
const BARE_PAIR = new RegExp(`^${PAIR}[,;]?$`);
const ENCLOSED_PAIRS = new RegExp(String.raw`[[({]\s{0,40}${PAIR}\s{0,40}[\])}]`, 'g');
const COLUMN_FIRST = /^\W*(x\W+y|col(umn)?\W+row)\W*$/i;
const ROW_FIRST = /^\W*(y\W+x|row\W+col(umn)?)\W*$/i;

/** Spreadsheets write errors such as "#DIV/0!" and "#N/A", which are no comments. */
const COMMENT = /^\s*(#(?![A-Z/0]{3,6}[!?]?[,;\t])|\/\/)/;

/** NumPy saves 12 as "1.200000000000000000e+01". */
const withoutExponents = (line: string): string =>
  line.replace(/(?<![\w.])\d(?:\.\d{1,20})?e\+0\d\b/gi, (number) => `${Number(number)}`);

interface Pairs {
  readonly pairs: readonly (readonly string[])[];
  readonly skipped: readonly string[];
}

/** Live cells as pairs of numbers: one to a line, or each in brackets. Nothing if the text is not that. */
export function* readCoordinates(
  lines: readonly string[],
  reading: Reading,
): Task<Pattern | undefined> {
  const plain = lines.map(withoutExponents);
  const found = barePairs(plain) ?? enclosedPairs(plain);
  if (!found) return undefined;
  const { pairs, skipped } = found;
  const isRowFirst = skipped.some((line) => ROW_FIRST.test(line));
  const isHeaded = isRowFirst || skipped.some((line) => COLUMN_FIRST.test(line));
  if (!isHeaded && isNarrowGrid(pairs)) return undefined;
  refuseNamedRule(skipped, reading);
  if (!isHeaded)
    reading.warn('Each pair of numbers is read as a live cell: x across, then y down.');

  const builder = new PatternBuilder();
  for (const [at, pair] of pairs.entries()) {
    const [x, y] = (isRowFirst ? [pair[1], pair[0]] : pair).map(parseCoordinate);
    builder.add(x, y, 1);
    if (at % 1024 === 0) yield at / pairs.length;
  }
  const pattern = yield* builder.build();
  // People count from the top left of a board. Negative numbers show that these count from its middle.
  if (pairs.some((pair) => pair.some((number) => number[0] === '-'))) return pattern;
  return placeBySize(pattern, { width: 0n, height: 0n }, reading.ruleAndEdges.edges);
}

/** Two columns of 0 and 1 are a grid, and so are two columns of any two numbers, if a row repeats. */
function isNarrowGrid(pairs: Pairs['pairs']): boolean {
  const numbers = [...new Set(pairs.flat())];
  if (numbers.length > 2) return false;
  return (
    numbers.every((number) => /^[01]+$/.test(number)) ||
    new Set(pairs.map(String)).size < pairs.length
  );
}

function barePairs(lines: readonly string[]): Pairs | undefined {
  const pairs: string[][] = [];
  const skipped: string[] = [];
  let stray: LifeError | undefined;
  let strays = 0;
  for (const [at, line] of lines.entries()) {
    const pair = BARE_PAIR.exec(line.trim());
    skipped.push(pair ? '' : line);
    if (pair) pairs.push(pair.slice(1));
    else if (fieldsOf(line).length && !COMMENT.test(line)) {
      // A title may stand above the list. A line that has a number for a field is a spoilt pair.
      const fields = line.split(/[,;\t]/);
      const isSpoilt =
        fields.length === 2 && fields.some((field) => /^\s*-?\d{1,3}\s*$/.test(field));
      if (pairs.length === 0 && !isSpoilt) continue;
      stray ??= new LifeError('grid-pair-invalid', { line: at + 1, text: line.trim() });
      strays++;
    }
  }
  if (pairs.length < 2 || pairs.length <= 2 * strays || (stray && isNarrowGrid(pairs)))
    return undefined;
  if (stray) throw stray;
  return { pairs, skipped };
}

function enclosedPairs(lines: readonly string[]): Pairs | undefined {
  const pairs: string[][] = [];
  const rest = lines.join('\n').replace(ENCLOSED_PAIRS, (whole: string, x: string, y: string) => {
    pairs.push([x, y]);
    return whole.replace(/[^\n]+/g, '\0');
  });
  // Only brackets and commas may stand between the pairs, or the text is prose that cites some.
  const between = rest.slice(rest.indexOf('\0'), rest.lastIndexOf('\0'));
  if (pairs.length < 2 || /[^\0\s,;]/.test(between)) return undefined;
  return { pairs, skipped: rest.split('\n') };
}
