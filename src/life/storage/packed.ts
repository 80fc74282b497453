import * as v from 'valibot';
import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { highestState, outside } from '../patterns/operations';
import { branch, fold, leaf, type Pattern, type Square } from '../patterns/pattern';
import { PLANE_WORDS } from '../patterns/tile';
import type { PatternInfo, Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import { formatRulestring, parseRulestring } from '../rules/rulestring';
import { MAX_ZOOM, MIN_ZOOM, type Framing } from '../view/camera';
import { checksum } from './checksum';

/** A board in the stored format. The page passes it on unread. */
export type Packed = Uint8Array<ArrayBuffer>;

/** What autosaves, links and saved patterns hold. docs/storage.md describes the bytes. */
export interface Saved extends Partial<Framing> {
  readonly universe: Universe;
  readonly info: PatternInfo;
  /** Where Reset goes. */
  readonly origin?: Universe;
}

const MAGIC = 0x4657494c;
/** Version 1 is the same without `screen`. */
const VERSION = 2;
const PREFIX_WORDS = 4;
/** A tree's grid need not line up with the plane's, so its root may be a little larger. */
const DEEPEST = LIMITS.planeLevel + 8;

const Integer = v.pipe(v.string(), v.regex(/^-?\d+$/), v.transform<string, bigint>(BigInt));
const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Length = v.pipe(v.number(), v.minValue(1));
const StoredUniverse = v.object({
  rule: v.string(),
  generation: v.pipe(Integer, v.minValue(0n)),
  root: v.number(),
  x: Integer,
  y: Integer,
});
const Header = v.object({
  universe: StoredUniverse,
  origin: v.optional(StoredUniverse),
  info: v.object({ name: v.string(), author: v.string(), comments: v.array(v.string()) }),
  camera: v.optional(
    v.object({
      x: Integer,
      y: Integer,
      dx: Fraction,
      dy: Fraction,
      zoom: v.pipe(v.number(), v.minValue(MIN_ZOOM), v.maxValue(MAX_ZOOM)),
    }),
  ),
  screen: v.optional(v.object({ width: Length, height: Length })),
});

export function pack({ universe, info, origin, camera, screen }: Saved): Packed {
  const records: ArrayLike<number>[] = [];
  const numbers = new Map<Square, number>();
  const add = (square: Square, record: () => ArrayLike<number>): number =>
    numbers.get(square) ?? numbers.set(square, records.push(record())).size;
  const numberOf = ({ root }: Pattern): number =>
    root === null
      ? 0
      : fold<number>(
          root,
          (square) => add(square, () => square.tile),
          (square, of) => add(square, () => square.quarters.map((part) => (part ? of(part) : 0))),
        );
  const store = (stored: Universe): object => ({
    rule: formatRulestring(stored),
    generation: stored.generation,
    root: numberOf(stored.pattern),
    x: stored.pattern.x,
    y: stored.pattern.y,
  });
  const header = new TextEncoder().encode(
    JSON.stringify(
      { universe: store(universe), origin: origin && store(origin), info, camera, screen },
      (_, value) => (typeof value === 'bigint' ? String(value) : value),
    ),
  );

  let at = PREFIX_WORDS + Math.ceil(header.length / 4);
  const words = new Uint32Array(records.reduce((sum, record) => sum + 1 + record.length, at));
  const bytes = new Uint8Array(words.buffer);
  bytes.set(header, 4 * PREFIX_WORDS);
  for (const record of records) {
    words[at++] = Math.floor(record.length / PLANE_WORDS);
    words.set(record, at);
    at += record.length;
  }
  words.set([MAGIC, VERSION, 0, header.length]);
  words[2] = checksum(words.subarray(3));
  return bytes;
}

const damaged = (): LifeError => new LifeError('stored-damaged');

/** Reads what `pack` wrote, trusting none of it. */
export function unpack(packed: Uint8Array): Saved {
  if (packed.length < 4 * PREFIX_WORDS) throw damaged();
  const words = new Uint32Array(Math.ceil(packed.length / 4));
  new Uint8Array(words.buffer).set(packed);
  const [magic, version, sum, headerLength] = words;
  if (magic === MAGIC && version > VERSION) throw new LifeError('stored-newer');
  if (magic !== MAGIC || sum !== checksum(words.subarray(3))) throw damaged();

  const header = readHeader(packed.subarray(4 * PREFIX_WORDS, 4 * PREFIX_WORDS + headerLength));
  const squares = readSquares(words.subarray(PREFIX_WORDS + Math.ceil(headerLength / 4)));
  const load = ({ rule, generation, root, x, y }: typeof header.universe): Universe => {
    const ruleAndEdges = parseRulestring(rule);
    if (squares[root] === undefined) throw damaged();
    const pattern = { root: squares[root], x, y };
    if (highestState(pattern) >= ruleAndEdges.rule.states) throw damaged();
    if (outside(pattern, boardRect(ruleAndEdges.edges)).root) throw damaged();
    return { ...ruleAndEdges, pattern, generation };
  };
  return {
    ...header,
    universe: load(header.universe),
    origin: header.origin && load(header.origin),
  };
}

function readHeader(bytes: Uint8Array): v.InferOutput<typeof Header> {
  try {
    return v.parse(Header, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw damaged();
  }
}

function readSquares(words: Uint32Array): (Square | null)[] {
  const squares: (Square | null)[] = [null];
  for (let at = 0; at < words.length;) {
    const planes = words[at++];
    const end = at + (planes * PLANE_WORDS || 4);
    if (planes > 8 || end > words.length) throw damaged();
    if (planes > 0) {
      squares.push(leaf(words.slice(at, end)));
    } else {
      const quarters = Array.from(words.subarray(at, end), (number) => squares[number]);
      if (quarters.some((quarter) => quarter === undefined)) throw damaged();
      const square = branch(quarters);
      const level = square?.level ?? 0;
      if (level > DEEPEST || quarters.some((part) => part && part.level !== level - 1))
        throw damaged();
      squares.push(square);
    }
    at = end;
  }
  return squares;
}
