/** A set of slots, a bit for each, that gives them up in the order in which they lie in memory. */
export class SlotSet {
  private words = new Int32Array(1);
  /** No word before this one has a bit set. */
  private first = 0;

  reserve(slots: number): void {
    if (slots <= 32 * this.words.length) return;
    const words = new Int32Array(Math.ceil(slots / 32));
    words.set(this.words);
    this.words = words;
  }

  clear(): void {
    this.words.fill(0);
  }

  has(slot: number): boolean {
    return ((this.words[slot >> 5] >> slot) & 1) === 1;
  }

  /** Adds the slot if `bit` is 1. A branch in its place would often be mispredicted. */
  add(slot: number, bit = 1): void {
    this.words[slot >> 5] |= bit << slot;
    this.first = 0;
  }

  /** Removes and returns the lowest slot, or −1 if there is none. */
  take(): number {
    const { words } = this;
    let at = this.first;
    while (at < words.length && words[at] === 0) at++;
    this.first = at;
    if (at === words.length) return -1;
    const lowest = words[at] & -words[at];
    words[at] ^= lowest;
    return 32 * at + 31 - Math.clz32(lowest);
  }
}
