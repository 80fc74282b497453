import { LifeError } from '../errors/life-error';
import type { Interval, LtlRule } from './rule';

const MAX_RANGE = 500;
const SHAPES = { m: 'moore', n: 'von-neumann', c: 'circular' } as const;

const GOLLY = /^r(\d+),c(\d+),m([01]),s(\d+\.\.\d+),b(\d+\.\.\d+)(?:,n(.))?$/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const LISTS = /^r(\d+),c(\d+),(?:m([01]),)?s([\d,.-]*),b([\d,.-]*?)(?:,n(.))?$/;

type Shape = Pick<LtlRule, 'neighbourhood' | 'range'>;

/** How far the neighbourhood reaches up and down in the column `dx`, or sideways in such a row. */
export function reachAt({ neighbourhood, range }: Shape, dx: number): number {
  if (neighbourhood === 'moore') return range;
  if (neighbourhood === 'von-neumann') return range - Math.abs(dx);
  return Math.floor(Math.sqrt(range * range + range - dx * dx));
}

/** The cells of the neighbourhood, the middle one included. */
export function sizeOfNeighbourhood(shape: Shape): number {
  let size = 0;
  for (let dx = -shape.range; dx <= shape.range; dx++) size += 2 * reachAt(shape, dx) + 1;
  return size;
}

export const isAmong = (intervals: readonly Interval[], count: number): boolean =>
  intervals.some(([least, most]) => count >= least && count <= most);

/** Reads Larger than Life in Golly's notation, in Evans's, or with lists. Null if it is none. */
export function parseLtl(text: string): LtlRule | null {
  if (!/^r?\d+,/i.test(text)) return null;
  const lower = text
    .toLowerCase()
    .replace(/,\s+/g, ',')
    .replace(EVANS, 'r$1,c0,m1,s$4..$5,b$2..$3');
  const parts = GOLLY.exec(lower) ?? LISTS.exec(lower);
  if (!parts) throw new LifeError('rule-ltl-syntax', { text });
  const [, rangeDigits, stateDigits, middle, survivalList, birthList, letter = 'm'] = parts;
  const range = Number(rangeDigits);
  const states = Math.max(2, Number(stateDigits));
  const neighbourhood = SHAPES[letter as keyof typeof SHAPES];
  if (range < 1 || range > MAX_RANGE) throw new LifeError('rule-ltl-range', { text });
  if (states > 256) throw new LifeError('rule-states-range', { text });
  if (!neighbourhood) throw new LifeError('rule-ltl-neighbourhood', { text });

  const countsItself = middle === '1';
  const most = sizeOfNeighbourhood({ neighbourhood, range }) - Number(!countsItself);
  const survival = parseIntervals(text, survivalList, most);
  const birth = parseIntervals(text, birthList, most);
  const start = `R${range},C${states > 2 ? states : 0}`;
  const counts =
    survival.length === 1 && birth.length === 1
      ? `M${Number(countsItself)},S${survival[0].join('..')},B${birth[0].join('..')}`
      : `${countsItself ? 'M1,' : ''}S${spell(survival)},B${spell(birth)}`;
  const name = `${start},${counts},N${letter.toUpperCase()}`;
  return {
    kind: 'ltl',
    name,
    id: name,
    states,
    range,
    neighbourhood,
    countsItself,
    birth,
    survival,
  };
}

/** In ascending order, with those that touch made one. */
function parseIntervals(text: string, list: string, most: number): Interval[] {
  const written = (list ? list.split(',') : []).map((item): Interval => {
    const [, first, last = first] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? [];
    if (first === undefined) throw new LifeError('rule-ltl-syntax', { text });
    const count = Number(last);
    if (Number(first) > count) throw new LifeError('rule-ltl-backwards', { text, counts: item });
    if (count > most) throw new LifeError('rule-count-too-high', { text, most, count });
    return [Number(first), count];
  });
  const joined: [number, number][] = [];
  for (const [first, last] of written.sort((a, b) => a[0] - b[0])) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

const spell = (intervals: readonly Interval[]): string =>
  intervals.map(([first, last]) => (first < last ? `${first}-${last}` : first)).join(',');
