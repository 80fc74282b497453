import { formatCount } from '../common/integers';
import { LIMITS, MEGABYTE } from '../common/limits';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { highestState } from '../patterns/operations';
import { boundsOf, populationOf } from '../patterns/pattern';
import type { PatternInfo, Universe } from '../patterns/universe';
import { formatEdges, isFiniteBoard, isUnbounded } from '../rules/edges';
import { LIFE } from '../rules/life';
import { alternates, ruleFileOf, type Rule } from '../rules/rule';
import type { Feature, PatternWriter } from './format';
import { life1 } from './life-1';
import { macrocell } from './macrocell';
import { plaintext, textWriter } from './plaintext';
import { rle } from './rle';
import { Output } from './writing/output';

export type WritableFormat = 'rle' | 'cells' | 'life106' | 'mc' | 'text';

const WRITERS: Record<WritableFormat, PatternWriter> = {
  rle: rle.writer,
  cells: plaintext.writer,
  life106: life1.writer,
  mc: macrocell.writer,
  text: textWriter,
};

export const WRITABLE_FORMATS = Object.keys(WRITERS) as readonly WritableFormat[];

/** Enough for the largest board as text. The whole file is held in memory. */
const MAX_BYTES_WRITTEN = 2048 * MEGABYTE;
const USE_MACROCELL = 'Macrocell (.mc) stores large and repetitive patterns compactly.';

/** Writes a file, as chunks of UTF-8. Refuses at once one that would be absurdly large. */
export function* writePattern(
  format: WritableFormat,
  universe: Universe,
  info: PatternInfo,
): Task<Uint8Array<ArrayBuffer>[]> {
  const writer = WRITERS[format];
  if (!writer.keepsTree && writer.estimateBytes(universe) > MAX_BYTES_WRITTEN) {
    throw new LifeError('too-large-to-write', { format: writer.title });
  }
  const output = new Output();
  yield* writer.write(universe, info, output);
  return output.finish();
}

/** Sentences on what a format cannot hold of a universe, and on a file too large to open again. */
export function lossesOf(format: WritableFormat, universe: Universe, info: PatternInfo): string[] {
  const writer = WRITERS[format];
  // Text shows the whole of a finite board, and with it where the cells are.
  const showsBoard = format === 'text' && isFiniteBoard(universe.edges);
  const lost = writer.lacks
    .filter((feature) => feature !== 'position' || !showsBoard)
    .flatMap((feature) => DESCRIPTIONS[feature](universe, info) || [])
    .map((description) => `${writer.title} cannot hold ${description}.`);
  if (format === 'mc' && universe.rule.kind === 'ltl') {
    lost.push('Golly cannot open macrocell with a Larger than Life rule. It can open RLE.');
  }
  if (format === 'mc' && alternates(universe.rule)) {
    lost.push(
      'Golly cannot open macrocell with this B0 rule, whose background alternates. It can open RLE.',
    );
  }
  return [...lost, ...sizeWarnings(writer, universe)];
}

const DYING = 'dying states, so those cells are left out';
const HIGHER_STATES: Record<Rule['kind'], string> = {
  'life-like': DYING,
  ltl: DYING,
  history: 'the marks, so only the live cells are written',
  table: 'states above 1, so those cells are left out',
};

/** Names a feature, or is false if the universe has what a reader assumes anyway. */
const DESCRIPTIONS: Record<Feature, (universe: Universe, info: PatternInfo) => string | false> = {
  rule: ({ rule }) => rule.name !== LIFE.name && `the rule (${rule.name})`,
  'rule-file': ({ rule }) => Boolean(ruleFileOf(rule)) && `the rule file (${rule.name}.rule)`,
  edges: ({ edges }) => !isUnbounded(edges) && `the edges (${formatEdges(edges)})`,
  generation: ({ generation }) => generation > 0n && `the generation (${formatCount(generation)})`,
  position({ pattern }) {
    const { x = 0n, y = 0n } = boundsOf(pattern) ?? {};
    return (x !== 0n || y !== 0n) && `the position (${x}, ${y})`;
  },
  states: ({ rule, pattern }) =>
    rule.states > 2 && highestState(pattern) > 1 && HIGHER_STATES[rule.kind],
  comments: (_, { name, author, comments }) =>
    Boolean(name || author || comments.length) && 'the name, author and comments',
};

function sizeWarnings(writer: PatternWriter, universe: Universe): string[] {
  const bytes = writer.estimateBytes(universe);
  const nearLimit = `The file may be too large to open again: up to about ${formatCount(Math.ceil(bytes / MEGABYTE))} MB, where the limit is ${LIMITS.fileBytes / MEGABYTE} MB.`;
  if (writer.keepsTree) return bytes > LIMITS.fileBytes ? [nearLimit] : [];
  if (bytes > MAX_BYTES_WRITTEN)
    return [
      `This pattern is too large for ${writer.title}, where the limit for writing is 2 GB and 2^32 live cells. ${USE_MACROCELL}`,
    ];
  if (populationOf(universe.pattern) > LIMITS.liveCellsInFlatFile) {
    return [
      `The file would be too large to open again: it would have more than 500 million live cells. ${USE_MACROCELL}`,
    ];
  }
  return bytes > LIMITS.fileBytes ? [`${nearLimit} ${USE_MACROCELL}`] : [];
}
