import { formatCount } from '../../common/integers';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { PatternBuilder } from '../../patterns/builder';
import type { Pattern } from '../../patterns/pattern';
import { placeBySize } from '../reading/placement';
import type { Reading } from '../reading/reading';
import { narrowed, refuseUnevenRows } from './board-series';
import { findGrids, type FoundGrids } from './find-grids';
import { alphabetOf, isUniform, largest, type Grid, type Row } from './grid';
import { refuseNamedRule } from './named-rule';
import { nearGridIn, thirdSymbolIn } from './spoilt-rows';
import { keyOf, nameOf, type Key } from './symbols';
import type { Text } from '../text/text';

const hasWords = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);

/** The one grid in a text, or nothing if the text is prose. */
export function* readTypedGrid(text: Text, reading: Reading): Task<Pattern | undefined> {
  const found = yield* findGrids(text, 1);
  const { lines, isListed } = found;
  const stray = thirdSymbolIn(found.counts.flat());
  if (stray) throw stray;
  const typed = withoutBlankEnds(found.uneven ?? found.rows);
  if (typed.length === 0) return refuseNearGrid(lines);
  const key = keyOf(typed);
  const first = typed[0].line;
  const last = typed[typed.length - 1].line;
  const taken = new Set(typed.map(({ line }) => line));
  const others = lines.map((line, at) => (taken.has(at + 1) ? '' : line));
  const prose = others.filter(hasWords).length;
  if (!isListed && !isConvincing(typed, key, prose, lines)) return refuseNearGrid(lines);
  if (found.spoilt) throw found.spoilt.error;
  refuseNamedRule(others, reading);
  if (isListed || (found.uneven && !isDotted(key, lines[first - 1])))
    refuseUnevenRows(typed, found.rows[0].symbols.length);
  refuseSeveralBoards(found, others.slice(first, last));

  const rows = found.uneven
    ? typed
    : withCellsNarrowed(spacedOut(typed, found, key, reading), found, reading);
  if (found.uneven) reading.warn('The rows differ in length. The short ones end in dead cells.');
  if (found.isCut) reading.warn('The list looks cut short: a bracket is never closed.');
  if (!key.isCertain && key.dead.trim()) {
    reading.warn(
      `In the grid, ${nameOf(key.alive)} is read as alive and ${nameOf(key.dead)} as dead.`,
    );
  }
  if (!isListed && (prose || (key.alive && others.some((line) => line.includes(key.alive))))) {
    reading.warn(
      `The pattern is taken from lines ${first} to ${last}. The text around it is skipped.`,
    );
  }
  return yield* draw(rows, key, reading);
}

/** Rows of dots may leave out the dead cells at their ends, as in plaintext. A table's rows may not. */
const isDotted = ({ dead }: Key, line: string): boolean => dead === '.' && !/[,;\t]/.test(line);

function refuseNearGrid(lines: readonly string[]): undefined {
  const error = nearGridIn(lines);
  if (error) throw error;
}

function withoutBlankEnds(rows: Grid): Grid {
  const marked = rows.map(({ symbols }) => symbols.some((symbol) => symbol !== ' '));
  return rows.slice(Math.max(0, marked.indexOf(true)), marked.lastIndexOf(true) + 1);
}

/** Prose has short lines and rulers that pass for rows, so the more prose, the more a grid must show. */
function isConvincing(rows: Grid, key: Key, prose: number, lines: readonly string[]): boolean {
  const width = largest(rows.map(({ symbols }) => symbols.length));
  if (rows.length === 1) {
    const isNumber = /^\s*-?[\d.]+\s*$/.test(lines[rows[0].line - 1]);
    return !prose && key.isUsual && key.alive !== '' && width > 2 && !isNumber;
  }
  if (!key.isUsual) return key.alive !== '' && rows.length > 2 && width > 2;
  if (!prose) return true;
  const span = rows[rows.length - 1].line - rows[0].line + 1;
  return key.alive !== '' && width > 1 && (span === rows.length || !rows.every(isUniform));
}

/** An empty line in the middle of one grid is told from the gap between two by the grid's shape. */
function refuseSeveralBoards(found: FoundGrids, between: readonly string[]): void {
  const grids = found.grids.filter((grid) => withoutBlankEnds(grid).length);
  if (grids.length < 2) return;
  if (!found.isListed) refuseNearGrid(found.lines);
  const height = grids[0].length;
  const width = grids[0][0].symbols.length;
  const areAlike = height > 2 && grids.every(({ length }) => length === height);
  const isOneSquarer = Math.abs(grids.length * height - width) < Math.abs(height - width);
  const isHeaded = between.some((line) => hasWords(line) && !/^\s*(#|!|\/\/)/.test(line));
  if (found.isListed || isHeaded || (areAlike && !isOneSquarer && !found.blankIsDead)) {
    throw new LifeError('grid-several', { line: grids[1][0].line });
  }
}

/** An empty line is a row where dead cells are blank. Where they have a symbol, it is skipped. */
function spacedOut(rows: Grid, { lines, isListed }: FoundGrids, key: Key, reading: Reading): Grid {
  if (isListed) return rows;
  return rows.flatMap((row, at): Row[] => {
    const gap = at ? lines.slice(rows[at - 1].line, row.line - 1) : [];
    const blanks = gap.filter((line) => !line.trim());
    if (!key.dead.trim()) return [...blanks.map(() => ({ symbols: [], line: row.line })), row];
    if (blanks.length) reading.warn('Empty lines between the rows are skipped.');
    return [row];
  });
}

function withCellsNarrowed(rows: Grid, found: FoundGrids, reading: Reading): Grid {
  // Letters that happen to come in pairs are still a cell each, and so are marks among spaces.
  const isDrawn = /[^ -~\ue000-\ue002]/.test([...alphabetOf(rows)].join(''));
  const isSeparated =
    found.blankIsDead && /\|.*\|.*\||['"], ['"]/.test(found.lines[rows[0].line - 1]);
  if (found.isListed || found.ragged || !(isDrawn || isSeparated)) return rows;
  const [grid] = narrowed({ grids: [rows], notes: [] }, found.blankIsDead)[0].grids;
  const step = Math.round(rows[0].symbols.length / grid[0].symbols.length);
  if (step > 1) reading.warn(`Each cell is read as ${formatCount(step)} characters wide.`);
  return grid;
}

function* draw(rows: Grid, { alive }: Key, reading: Reading): Task<Pattern> {
  const builder = new PatternBuilder();
  for (const [y, { symbols }] of rows.entries()) {
    for (let x = 0; x < symbols.length; x++) if (symbols[x] === alive) builder.add(x, y, 1);
    yield y / rows.length;
  }
  const width = largest(rows.map(({ symbols }) => symbols.length));
  reading.gridSize = { width: BigInt(width), height: BigInt(rows.length) };
  return placeBySize(yield* builder.build(), reading.gridSize, reading.ruleAndEdges.edges);
}
