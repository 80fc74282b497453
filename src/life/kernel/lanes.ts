import {
  binary,
  codeOf,
  extractLane,
  i32x4,
  i8x16,
  simd,
  store,
  unary,
  v128,
  type Code,
  type Operand,
} from './instructions';

// The instructions for kernels that keep a byte or more for each cell.

/** The bytes of a lane. */
export type Width = 1 | 2 | 4;

type Binary = (a: Code, b: Code) => Code;

/** `greater` is signed. */
export const LANES: Record<Width, { add: Binary; sub: Binary; greater: Binary }> = {
  1: { add: i8x16.add, sub: binary(simd(0x71)), greater: binary(simd(0x27)) },
  2: { add: binary(simd(0x8e)), sub: binary(simd(0x91)), greater: binary(simd(0x31)) },
  4: { add: i32x4.add, sub: binary(simd(0xb1)), greater: binary(simd(0x3b)) },
};

export function everyLane(width: Width, value: number): Code {
  const word =
    width === 4 ? value : (value & (256 ** width - 1)) * (width === 1 ? 0x01010101 : 0x10001);
  return v128.constant([word, word, word, word]);
}

const HALVES = { 1: [0x87, 0x88], 2: [0xa7, 0xa8] };

/** The same signed numbers in wider lanes, and so in more vectors. Each is read more than once. */
export function widen(vectors: readonly Code[], from: Width, to: Width): Code[] {
  if (from === to || from === 4) return [...vectors];
  const halves = vectors.flatMap((vector) => HALVES[from].map((code) => unary(simd(code))(vector)));
  return widen(halves, (2 * from) as Width, to);
}

/** One, two or four vectors of masks, as one vector with a byte for each. */
export function narrow(masks: readonly Code[]): Code {
  const [a, b, c, d] = masks;
  const toWords = binary(simd(0x85));
  const toBytes = binary(simd(0x65));
  return d ? toBytes(toWords(a, b), toWords(c, d)) : b ? toBytes(a, b) : a;
}

/** Takes each bit from `set` where the mask has it, and else from `clear`. */
export const pick = (mask: Code, set: Code, clear: Code): Code => [set, clear, mask, simd(0x52)];

/** Picks bytes by their numbers. A number of 128 gives 0. */
export function swizzle(vector: Code, bytes: readonly number[]): Code {
  const words = new Uint32Array(Uint8Array.from(bytes).buffer);
  return binary(simd(0x0e))(vector, v128.constant([...words]));
}

export const byteLane = extractLane(0x16);
export const withByte = (vector: Code, lane: number, value: Operand): Code => [
  vector,
  codeOf(value),
  simd(0x17),
  lane,
];
export const store16 = store(0x3b);
