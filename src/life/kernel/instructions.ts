/** WebAssembly bytes, nested so that expressions compose without copying. */
export type Code = readonly (number | Code)[];

/** Code that leaves one value on the stack. A plain number stands for a 32-bit constant. */
export type Operand = Code | number;

/** Unsigned LEB128, as WebAssembly writes sizes and indices. */
export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  return value >= -64 && value < 64
    ? [value & 0x7f]
    : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

export const codeOf = (operand: Operand): Code =>
  typeof operand === 'number' ? [0x41, signed(operand | 0)] : operand;

export const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];

export const unary =
  (opcode: number | Code) =>
  (a: Operand): Code => [codeOf(a), opcode];

export const binary =
  (opcode: number | Code) =>
  (a: Operand, b: Operand): Code => [codeOf(a), codeOf(b), opcode];

// An offset is a constant of 0 or more. The 0 before it is the alignment hint: none.
const load =
  (opcode: number | Code) =>
  (address: Operand, offset = 0): Code => [codeOf(address), opcode, 0, unsigned(offset)];

export const store =
  (opcode: number | Code) =>
  (address: Operand, value: Operand, offset = 0): Code => [
    codeOf(address),
    codeOf(value),
    opcode,
    0,
    unsigned(offset),
  ];

export const extractLane =
  (opcode: number) =>
  (vector: Code, lane: number): Code => [vector, simd(opcode), lane];

/** Comparisons, divisions, right shifts and narrow loads are unsigned. */
export const i32 = {
  load: load(0x28),
  load8: load(0x2d),
  store: store(0x36),
  store8: store(0x3a),
  eqz: unary(0x45),
  eq: binary(0x46),
  ne: binary(0x47),
  lt: binary(0x49),
  clz: unary(0x67),
  ctz: unary(0x68),
  popcnt: unary(0x69),
  add: binary(0x6a),
  sub: binary(0x6b),
  mul: binary(0x6c),
  div: binary(0x6e),
  rem: binary(0x70),
  and: binary(0x71),
  or: binary(0x72),
  xor: binary(0x73),
  shl: binary(0x74),
  shr: binary(0x76),
};

/** Computes both values and picks one, so that the processor has no branch to predict. */
export const select = (condition: Code, then: Operand, otherwise: Operand): Code => [
  codeOf(then),
  codeOf(otherwise),
  condition,
  0x1b,
];

const DROP = 0x1a;

const atomically = (opcode: number, operands: Operand[], offset = 0): Code => [
  operands.map(codeOf),
  0xfe,
  opcode,
  2,
  unsigned(offset),
];

/** On 32-bit words. Those that change a word give what it was before. */
export const atomic = {
  load: (address: Operand, offset?: number): Code => atomically(0x10, [address], offset),
  store: (address: Operand, value: Operand, offset?: number): Code =>
    atomically(0x17, [address, value], offset),
  add: (address: Operand, value: Operand): Code => atomically(0x1e, [address, value]),
  compareExchange: (address: Operand, expected: Operand, value: Operand, offset?: number): Code =>
    atomically(0x48, [address, expected, value], offset),
  /** Wakes all threads that sleep on a word. */
  notify: (address: Operand): Code => [atomically(0x00, [address, -1]), DROP],
};

export const i64 = {
  load: load(0x29),
  eqz: unary(0x50),
  popcnt: unary(0x7b),
  add: binary(0x7c),
  and: binary(0x83),
  or: binary(0x84),
  xor: binary(0x85),
  shr: binary(0x88),
  toI32: unary(0xa7),
  fromI32: unary(0xad),
};

export const v128 = {
  load: load(simd(0x00)),
  store: store(simd(0x0b)),
  /** Four 32-bit lanes, the lowest first. */
  constant: (lanes: readonly number[]): Code => [
    simd(0x0c),
    lanes.map((lane) => [0, 8, 16, 24].map((shift) => (lane >>> shift) & 0xff)),
  ],
  /** Picks 16 bytes: 0 to 15 are those of `a`, and 16 to 31 those of `b`. */
  shuffle: (a: Code, b: Code, bytes: readonly number[]): Code => [a, b, simd(0x0d), bytes],
  and: binary(simd(0x4e)),
  /** a & ~b */
  andNot: binary(simd(0x4f)),
  or: binary(simd(0x50)),
  xor: binary(simd(0x51)),
  anyTrue: unary(simd(0x53)),
};

export const ZERO_VECTOR = v128.constant([0, 0, 0, 0]);

export const everyByte = (byte: number): Code =>
  v128.constant(Array<number>(4).fill(byte * 0x01010101));

export const i8x16 = {
  splat: unary(simd(0x0f)),
  eq: binary(simd(0x23)),
  lt: binary(simd(0x26)),
  popcnt: unary(simd(0x62)),
  /** The highest bit of each byte, as 16 bits. */
  bitmask: unary(simd(0x64)),
  add: binary(simd(0x6e)),
  /** Stops at 255. */
  addSaturating: binary(simd(0x70)),
  max: binary(simd(0x79)),
};

export const i16x8 = {
  shl: binary(simd(0x8b)),
  shr: binary(simd(0x8d)),
};

export const i32x4 = {
  splat: unary(simd(0x11)),
  lane: extractLane(0x1b),
  gtSigned: binary(simd(0x3b)),
  /** The highest bit of each lane, as 4 bits. */
  bitmask: unary(simd(0xa4)),
  shl: binary(simd(0xab)),
  shr: binary(simd(0xad)),
  add: binary(simd(0xae)),
  mul: binary(simd(0xb5)),
};

export const i64x2 = {
  lane: extractLane(0x1d),
  shl: binary(simd(0xcb)),
  shr: binary(simd(0xcd)),
};

/** Picks 2, 4 or 8 lanes. Those of `b` are numbered on from those of `a`. */
export function shuffleLanes(a: Code, b: Code, lanes: readonly number[]): Code {
  const laneBytes = 16 / lanes.length;
  const byteAt = (at: number): number =>
    lanes[Math.floor(at / laneBytes)] * laneBytes + (at % laneBytes);
  const bytes = Array.from({ length: 16 }, (_, at) => byteAt(at));
  return v128.shuffle(a, b, bytes);
}
