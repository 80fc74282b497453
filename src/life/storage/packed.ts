import * as v from 'valibot';
import { LIMITS } from '../common/limits';
import { finish, type Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { families } from '../families/loader';
import { highestState, outside } from '../patterns/operations';
import { branch, isLeaf, isLink, leaf, type Branch, type Square } from '../patterns/pattern';
import { PLANE_WORDS } from '../patterns/tile';
import type { PatternInfo, Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import { ruleFileOf } from '../rules/rule';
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
  /** The board after the last edit, if it has been rewound to before that. */
  readonly ahead?: Universe;
}

const MAGIC = 0x4657494c;
/** Version 1 is the same without `screen`, `ahead` and rule files. */
const VERSION = 2;
const PREFIX_WORDS = 4;
/** A tree's grid need not line up with the plane's, so its root may be a little larger. */
const DEEPEST = LIMITS.planeLevel + 8;

const Integer = v.pipe(v.string(), v.regex(/^-?\d+$/), v.transform<string, bigint>(BigInt));
const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Length = v.pipe(v.number(), v.minValue(1));
const StoredUniverse = v.object({
  rule: v.string(),
  /** The number of its text among the header's `ruleFiles`, if it needs one. */
  ruleFile: v.optional(v.number()),
  generation: v.pipe(Integer, v.minValue(0n)),
  root: v.number(),
  x: Integer,
  y: Integer,
});
const Header = v.object({
  universe: StoredUniverse,
  origin: v.optional(StoredUniverse),
  ahead: v.optional(StoredUniverse),
  ruleFiles: v.optional(v.array(v.string())),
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

const SQUARES_PER_SLICE = 4096;
const WORDS_PER_SLICE = 1 << 19;

export const pack = (saved: Saved): Packed => finish(packInSlices(saved));

/** Lists the distinct squares of some trees, children first, with the numbers of those children. */
class SquareList {
  readonly squares: Square[] = [];
  readonly children: number[] = [];
  words = 0;
  private readonly numbers = new Map<Square, number>();

  /** Returns the number of the root. */
  *add(root: Square | null): Task<number> {
    const { squares, numbers } = this;
    // The branches on the way down, and the numbers of their quarters that are done.
    const path: Branch[] = [];
    const starts: number[] = [];
    const done: number[] = [];
    const list = (square: Square, words: number): void => {
      done.push(squares.push(square));
      this.words += 1 + words;
      if (!isLink(square)) numbers.set(square, squares.length);
    };
    const enter = (square: Square | null): void => {
      const known = square ? (isLink(square) ? undefined : numbers.get(square)) : 0;
      if (!square || known) return void done.push(known ?? 0);
      if (isLeaf(square)) return list(square, square.tile.length);
      path.push(square);
      starts.push(done.length);
    };
    enter(root);
    for (let moves = 1; path.length > 0; moves++) {
      const quarter = done.length - starts[starts.length - 1];
      if (quarter < 4) {
        enter(path[path.length - 1].quarters[quarter]);
      } else {
        this.children.push(...done.splice(starts.pop() as number));
        list(path.pop() as Branch, 4);
      }
      if (moves % (4 * SQUARES_PER_SLICE) === 0) yield;
    }
    return done[0];
  }
}

export function* packInSlices(saved: Saved): Task<Packed> {
  const { universe, info, origin, ahead, camera, screen } = saved;
  const list = new SquareList();
  const files = [
    ...new Set([universe, origin, ahead].flatMap((each) => (each && ruleFileOf(each.rule)) ?? [])),
  ];
  const ruleFiles = files.length > 0 ? files : undefined;
  function* store(stored: Universe): Task<object> {
    const { root, x, y } = stored.pattern;
    const { generation } = stored;
    const text = ruleFileOf(stored.rule);
    const ruleFile = text && files.indexOf(text);
    return {
      rule: formatRulestring(stored),
      ruleFile,
      generation,
      root: yield* list.add(root),
      x,
      y,
    };
  }
  const universes = {
    universe: yield* store(universe),
    origin: origin && (yield* store(origin)),
    ahead: ahead && (yield* store(ahead)),
  };
  const header = new TextEncoder().encode(
    JSON.stringify({ ...universes, ruleFiles, info, camera, screen }, (_, value) =>
      typeof value === 'bigint' ? String(value) : value,
    ),
  );

  let at = PREFIX_WORDS + Math.ceil(header.length / 4);
  const words = new Uint32Array(at + list.words);
  const bytes = new Uint8Array(words.buffer);
  bytes.set(header, 4 * PREFIX_WORDS);
  let child = 0;
  for (const [number, square] of list.squares.entries()) {
    if (isLeaf(square)) {
      words[at++] = square.tile.length / PLANE_WORDS;
      words.set(square.tile, at);
      at += square.tile.length;
    } else {
      for (const end = ++at + 4; at < end;) words[at++] = list.children[child++];
    }
    if ((number + 1) % SQUARES_PER_SLICE === 0) yield;
  }
  words.set([MAGIC, VERSION, 0, header.length]);
  for (let start = 3; start < words.length; start += WORDS_PER_SLICE) {
    if (start > 3) yield;
    words[2] = checksum(words.subarray(start, start + WORDS_PER_SLICE), words[2]);
  }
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

  const { ruleFiles = [], ...header } = readHeader(
    packed.subarray(4 * PREFIX_WORDS, 4 * PREFIX_WORDS + headerLength),
  );
  const squares = readSquares(words.subarray(PREFIX_WORDS + Math.ceil(headerLength / 4)));
  const load = ({
    rule,
    ruleFile = -1,
    generation,
    root,
    x,
    y,
  }: typeof header.universe): Universe => {
    const content = ruleFiles[ruleFile];
    const atHand = content ? [finish(families().readRuleSource({ file: '', content }))] : [];
    const ruleAndEdges = parseRulestring(rule, atHand);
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
    ahead: header.ahead && load(header.ahead),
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
