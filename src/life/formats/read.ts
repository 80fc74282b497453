import { formatCount } from '../common/integers';
import { quote, LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { inside } from '../patterns/operations';
import { populationOf, type Pattern } from '../patterns/pattern';
import { boardRect, UNBOUNDED } from '../rules/edges';
import { parseRulestring } from '../rules/rulestring';
import { apgcode } from './apgcode';
import type { PatternFile, PatternFormat } from './format';
import { life1, life105WithoutSignature } from './life-1';
import { macrocell } from './macrocell';
import { mcell } from './mcell';
import { plaintext } from './plaintext';
import { stage } from './progress';
import { Reading } from './reading/reading';
import { rle, rleWithoutHeader } from './rle';
import { decodeText } from './text/decode';
import { findPatternLines } from './text/prose';
import type { Text } from './text/text';
import { unwrap } from './text/unwrap';

/** The first that detects a text reads it. */
const FORMATS: readonly PatternFormat[] = [
  macrocell,
  mcell,
  life1,
  rle,
  apgcode,
  life105WithoutSignature,
  plaintext,
  rleWithoutHeader,
];

const ZIP_SIGNATURE = /PK\p{Cc}{2}/u;
/** A byte that is not UTF-8, outside a comment. It is usually a no-break space in Latin-1. */
const UNREADABLE = /^(?![ \t]*(?:!|#[CcDNO] ))[^\n\ufffd]*\ufffd/m;

export interface ReadOptions {
  /**
   * Takes the place of the file's rule and edges, and the cells are placed as if the file had named
   * it. Without a suffix it means the unbounded plane, as it would in a file.
   */
  readonly rule?: string;
}

/** Reads a file or pasted text in any format. Throws a `LifeError` that names the cause. */
export function* readPattern(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Task<PatternFile> {
  if (options.rule !== undefined) parseRulestring(options.rule);
  const decoded = yield* stage(decodeText(input), 0, 0.15);
  const text = yield* stage(unwrap(decoded), 0.15, 0.15);
  if (!(yield* text.contains(UNREADABLE)))
    return yield* stage(readAmidProse(text, options), 0.15, 1);
  const spaced = yield* text.excerpt(1, Infinity, (line) =>
    UNREADABLE.test(line) ? line.replaceAll('\ufffd', ' ') : line,
  );
  const file = yield* stage(readAmidProse(spaced, options), 0.15, 1);
  file.warnings.push('Some bytes outside the comments are not UTF-8, and are read as spaces.');
  return file;
}

/** RLE has a header and a `!` to mark where it lies. Other formats get a second try without prose. */
function* readAmidProse(text: Text, options: ReadOptions): Task<PatternFile> {
  const format = yield* stage(detectFormat(text), 0, 0);
  if (format === rle) return yield* readAs(format, text, options);
  let refusal: LifeError | undefined;
  try {
    if (format) return yield* readAs(format, text, options);
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    refusal = error;
  }
  const { strayLine, span } = yield* findPatternLines(text);
  if (span) {
    const excerpt = yield* text.excerpt(span.first, span.last);
    const inner = yield* detectFormat(excerpt);
    const file = inner && (yield* readAs(inner, excerpt, options));
    if (file?.universe.pattern.root) {
      const lines =
        span.first < span.last ? `lines ${span.first} to ${span.last}` : `line ${span.first}`;
      file.warnings.push(`The pattern is taken from ${lines}. The text around it is skipped.`);
      return file;
    }
  }
  throw (
    refusal ?? new LifeError('format-unknown', { line: strayLine?.number, text: strayLine?.text })
  );
}

function* readAs(format: PatternFormat, text: Text, options: ReadOptions): Task<PatternFile> {
  const reading = new Reading(options.rule);
  const cells = yield* format.read(text, reading);
  const pattern = clipToBoard(cells, reading);
  warnOfLostEdges(reading);
  return {
    universe: { ...reading.ruleAndEdges, pattern, generation: reading.generation },
    info: reading.info,
    warnings: reading.warnings,
    namesRule: reading.ownRule !== undefined,
  };
}

function* detectFormat(text: Text): Task<PatternFormat | undefined> {
  if (!(yield* text.contains(/\S/))) throw new LifeError('file-empty');
  if (yield* text.opensWith(/@RULE/)) throw new LifeError('file-is-rule-table');
  if (yield* text.opensWith(ZIP_SIGNATURE)) throw new LifeError('file-is-zip');
  for (const format of FORMATS) if (yield* format.detect(text)) return format;
  return undefined;
}

function clipToBoard(cells: Pattern, reading: Reading): Pattern {
  const onPlane = inside(cells, boardRect(UNBOUNDED));
  if (populationOf(onPlane) !== populationOf(cells)) throw new LifeError('beyond-plane');
  const onBoard = inside(cells, boardRect(reading.ruleAndEdges.edges));
  const dropped = populationOf(cells) - populationOf(onBoard);
  if (dropped === 1n) reading.warn('1 cell lies outside the board, and was dropped.');
  if (dropped > 1n) {
    reading.warn(`${formatCount(dropped)} cells lie outside the board, and were dropped.`);
  }
  return onBoard;
}

/** A rule given without edges drops the file's edges too, which people may not expect. */
function warnOfLostEdges(reading: Reading): void {
  const { override, ownRule, ruleAndEdges } = reading;
  const suffix = /:[a-z][\d,*+-]*[1-9].*/i.exec(ownRule?.text.slice(0, 200) ?? '')?.[0];
  if (suffix && override?.includes(':') === false) {
    reading.warn(
      `The given rule has no edges, so the pattern is on the unbounded plane. To keep the file's board, give ${quote(ruleAndEdges.rule.name + suffix, 200)}.`,
    );
  }
}
