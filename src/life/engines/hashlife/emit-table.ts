import type { FunctionBody, Local } from '../../kernel/assembler';
import { i32, i32x4, shuffleLanes, v128, ZERO_VECTOR, type Code } from '../../kernel/instructions';
import { equalLanes, rotateLeft } from './emit-basics';
import { BUCKET_BYTES, REGISTER } from './layout';

// An entry of the hash table is a node's address, whose spare bits hold a tag: some of its hash, and
// whether it is a leaf. The tag rejects most wrong entries without a trip to the node.

const MIXERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** What a search looks for, and the offset in the table at which it starts. */
export interface Key {
  readonly tag: Local;
  readonly bucket: Local;
}

const register = (name: keyof typeof REGISTER): Code => i32.load(REGISTER[name]);

function keyOf(body: FunctionBody, sum: Code, isLeaf: boolean): Key {
  const hash = body.local('i32', i32.mul(sum, MIXERS[0]));
  // A product's low bits know nothing of its factor's high ones, so those are folded in.
  body.set(hash, i32.xor(hash, i32.shr(hash, 16)));
  const tag = i32.or(i32.and(hash, i32.and(register('tagMask'), ~1)), Number(isLeaf));
  const bucket = i32.and(i32.shr(hash, 1), register('bucketMask'));
  return { tag: body.local('i32', tag), bucket: body.local('i32', bucket) };
}

export function branchKey(body: FunctionBody, quarters: readonly Code[]): Key {
  const [a, b, c, d] = quarters.map((quarter, at) => i32.mul(quarter, MIXERS[at]));
  return keyOf(body, i32.add(i32.add(a, b), rotateLeft(i32.add(c, d), 16)), false);
}

export function leafKey(body: FunctionBody, vectors: readonly Code[]): Key {
  const mixed = body.local('v128', ZERO_VECTOR);
  for (const vector of vectors) {
    body.set(mixed, i32x4.mul(i32x4.add(mixed, vector), v128.constant(MIXERS)));
    body.set(mixed, v128.xor(mixed, i32x4.shr(mixed, 15)));
  }
  body.set(mixed, i32x4.add(mixed, shuffleLanes(mixed, mixed, [2, 3, 0, 1])));
  return keyOf(body, i32.add(i32x4.lane(mixed, 0), i32x4.lane(mixed, 1)), true);
}

export const addressOf = (bucket: Code): Code => i32.add(register('table'), bucket);

/** Where the search goes on from a full bucket. That is mostly in the same cache line. */
export const nextBucket = (bucket: Code): Code =>
  i32.and(i32.add(bucket, BUCKET_BYTES), register('bucketMask'));

/** A bit for each entry of a bucket that has the tag. */
export const tagged = (entries: Code, tag: Code): Code =>
  i32x4.bitmask(equalLanes(v128.and(entries, i32x4.splat(register('tagMask'))), i32x4.splat(tag)));

/** A bit for each entry that is free. */
export const vacant = (entries: Code): Code => i32x4.bitmask(equalLanes(entries, ZERO_VECTOR));

/** The address of the first entry that `bits` name. Without any, it is the bucket's first. */
export const firstOf = (address: Code, bits: Code): Code =>
  i32.add(address, i32.shl(i32.and(i32.ctz(bits), 3), 2));
