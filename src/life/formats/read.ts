import { formatCount } from '../common/integers';
import { quote, Refusal } from '../common/refusal';
import type { Task } from '../common/task';
import { inside } from '../patterns/operations';
import { populationOf, type Pattern } from '../patterns/pattern';
import { boardRect, UNBOUNDED } from '../rules/edges';
import { parseLaws } from '../rules/laws';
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
import type { Text } from './text/text';
import { unwrap } from './text/unwrap';
import { beyondPlane } from './whole';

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

export interface ReadOptions {
  /**
   * Takes the place of the file's rule and edges, and the cells are placed as if the file had named
   * it. Without a suffix it means the unbounded plane, as it would in a file.
   */
  readonly rule?: string;
}

/** Reads a file or pasted text in any format. Throws a `Refusal` that names the cause. */
export function* readPattern(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Task<PatternFile> {
  if (options.rule !== undefined) parseLaws(options.rule);
  const reading = new Reading(options.rule);
  const whole = yield* stage(decodeText(input), 0, 0.15);
  const text = yield* stage(unwrap(whole), 0.15, 0.15);
  const format = yield* stage(detectFormat(text), 0.15, 0.15);
  const cells = yield* stage(format.read(text, reading), 0.15, 1);
  const pattern = clipToBoard(cells, reading);
  warnOfLostEdges(reading);
  return {
    universe: { ...reading.laws, pattern, generation: reading.generation },
    info: reading.info,
    warnings: reading.warnings,
    namesRule: reading.ownRule !== undefined,
  };
}

function* detectFormat(text: Text): Task<PatternFormat> {
  if (yield* text.opensWith(/@RULE/)) {
    throw new Refusal('This file is a rule table, not a pattern. Rule tables are not supported.');
  }
  for (const format of FORMATS) if (yield* format.detect(text)) return format;
  if (!(yield* text.contains(/\S/))) {
    throw new Refusal('The file is empty: it holds no pattern in any format.');
  }
  throw new Refusal(
    'The format is not recognised. Patterns can be RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode.',
  );
}

function clipToBoard(cells: Pattern, reading: Reading): Pattern {
  const onPlane = inside(cells, boardRect(UNBOUNDED));
  if (populationOf(onPlane) !== populationOf(cells)) throw beyondPlane();
  const onBoard = inside(cells, boardRect(reading.laws.edges));
  const dropped = populationOf(cells) - populationOf(onBoard);
  if (dropped === 1n) reading.warn('1 cell lies outside the board, and was dropped.');
  if (dropped > 1n) {
    reading.warn(`${formatCount(dropped)} cells lie outside the board, and were dropped.`);
  }
  return onBoard;
}

/** Someone who only means to try another rule may not expect the board to go too. */
function warnOfLostEdges(reading: Reading): void {
  const { override, ownRule, laws } = reading;
  const suffix = /:[a-z][\d,*+-]*[1-9].*/i.exec(ownRule?.text.slice(0, 200) ?? '')?.[0];
  if (suffix && override?.includes(':') === false) {
    reading.warn(
      `The given rule has no edges, so the pattern is on the unbounded plane. To keep the file's board, give ${quote(laws.rule.name + suffix, 200)}.`,
    );
  }
}
