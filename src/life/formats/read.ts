import { formatCount } from '../common/integers';
import { quote, LifeError } from '../errors/life-error';
import { families } from '../families/loader';
import type { Task } from '../common/task';
import { inside } from '../patterns/operations';
import { populationOf, type Pattern } from '../patterns/pattern';
import { boardRect, UNBOUNDED } from '../rules/edges';
import { missingRule } from '../rules/parse-rule';
import type { TableRule } from '../rules/rule';
import { parseRulestring } from '../rules/rulestring';
import { apgcode } from './apgcode';
import { isZip, readArchive } from './archive';
import { countedRows } from './counted-rows';
import type { PatternFile, PatternFormat } from './format';
import { life1, life105WithoutSignature } from './life-1';
import { macrocell } from './macrocell';
import { mcell } from './mcell';
import { plaintext } from './plaintext';
import { stage } from './progress';
import { Reading } from './reading/reading';
import { rle, rleWithoutHeader } from './rle';
import { splitOffRule, withRules, type FindRule } from './rule-sources';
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
  countedRows,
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
  readonly findRule?: FindRule;
}

interface Given extends Pick<ReadOptions, 'rule'> {
  readonly atHand: readonly TableRule[];
}

/** Reads a file or pasted text in any format. Throws a `LifeError` that names the cause. */
export function* readPattern(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Task<PatternFile> {
  if (!isZip(input)) return yield* readFile(input, options);
  return yield* readArchive(input, (content, inArchive) =>
    readFile(content, {
      ...options,
      findRule: (name) => inArchive(name) ?? options.findRule?.(name),
    }),
  );
}

function* readFile(input: Uint8Array | string, { rule, findRule }: ReadOptions): Task<PatternFile> {
  const decoded = yield* stage(decodeText(input), 0, 0.15);
  if ((yield* decoded.opensWith(/\{/)) && (yield* decoded.contains('"life-workbench-lesson"')))
    throw new LifeError('file-is-lesson');
  const parts = yield* stage(splitOffRule(yield* stage(unwrap(decoded), 0.15, 0.15)), 0.15, 0.15);
  const own: TableRule[] = [];
  let fault: unknown;
  if (parts.rule) {
    if (!(yield* hasPattern(parts.pattern))) throw new LifeError('file-is-rule');
    try {
      own.push(yield* stage(families().readRuleFile(parts.rule), 0.15, 0.15));
    } catch (error) {
      // It may only give colours to a rule that is built in, so its faults count only if it is needed.
      if (!(error instanceof LifeError)) throw error;
      fault = error;
    }
  }
  try {
    const read = (found: readonly TableRule[]): Task<PatternFile> =>
      readText(parts.pattern, { rule, atHand: [...own, ...found] });
    return yield* withRules(read, fault ? undefined : findRule);
  } catch (error) {
    throw (missingRule(error) && fault) || error;
  }
}

function* hasPattern(text: Text): Task<boolean> {
  return (yield* text.contains(/\S/)) && (yield* detectFormat(text)) !== undefined;
}

function* readText(text: Text, options: Given): Task<PatternFile> {
  if (options.rule !== undefined) parseRulestring(options.rule, options.atHand);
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
function* readAmidProse(text: Text, options: Given): Task<PatternFile> {
  const format = yield* stage(detectFormat(text), 0, 0);
  if (format === rle) return yield* readAs(format, text, options);
  let refusal: LifeError | undefined;
  try {
    if (format) return yield* readAs(format, text, options);
  } catch (error) {
    if (!(error instanceof LifeError) || missingRule(error)) throw error;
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

function* readAs(format: PatternFormat, text: Text, options: Given): Task<PatternFile> {
  const reading = new Reading(options.rule, options.atHand);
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
