import { LIMITS } from '../../common/limits';
import { LifeError } from '../../errors/life-error';

/** Lists of numbers in one growing array, each distinct list once. */
export class ListStore {
  values = new Int32Array(1024);
  length = 0;
  /** By hash: the start and the length of each list, in turn. */
  private readonly places = new Map<number, number[]>();

  constructor(private readonly maxLength: number = LIMITS.ruleTreeEntries) {}

  /** Where the list starts. That is the old `length` if the list is new. */
  add(list: ArrayLike<number>): number {
    let hash = list.length;
    for (let at = 0; at < list.length; at++) {
      hash = Math.imul(hash ^ list[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const alike = this.places.get(hash >> 2) ?? [];
    for (let at = 0; at < alike.length; at += 2) {
      if (alike[at + 1] === list.length && this.holds(alike[at], list)) return alike[at];
    }
    const start = this.length;
    if ((this.length += list.length) > this.maxLength) throw new LifeError('rule-too-complex');
    if (this.length > this.values.length) {
      const values = new Int32Array(2 * this.length);
      values.set(this.values);
      this.values = values;
    }
    this.values.set(list, start);
    this.places.set(hash >> 2, [...alike, start, list.length]);
    return start;
  }

  private holds(start: number, list: ArrayLike<number>): boolean {
    for (let at = 0; at < list.length; at++) if (this.values[start + at] !== list[at]) return false;
    return true;
  }
}
