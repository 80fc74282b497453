/** Tells damaged words from whole ones. It is part of the stored format, so it cannot change. */
export function checksum(words: Uint32Array, before = 0): number {
  let sum = before | 0;
  for (let at = 0; at < words.length; at++) {
    sum = Math.imul(sum ^ words[at], 0x9e3779b1) + 1;
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}
