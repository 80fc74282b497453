import { LifeError, quote } from '../../errors/life-error';
import { DEAD_WORD, EMPTY_FIELD, LIVE_WORD, spelledOut, type Row } from './grid';

/** What the symbols of a grid most likely mean. One that the grid lacks is the empty string. */
export interface Key {
  readonly dead: string;
  readonly alive: string;
  /** They cannot be meant the other way round. */
  readonly isCertain: boolean;
  /** One of them is a usual symbol for its state. Letters also spell words, so both must be. */
  readonly isUsual: boolean;
}

/** From the most surely dead to the least, and likewise for alive. */
const DEAD_SYMBOLS = [DEAD_WORD, EMPTY_FIELD, ...' .·_-0░□○◦⬚FfDdb'];
const LIVE_SYMBOLS = [LIVE_WORD, ...'1#*█■●@XxOoTt'];
/** Either square is the background to a coloured one. Between the two, the rarer is alive. */
const DEAD_WORDS = /^(off|no|none|null|nil|empty|-1|⬜|⬛)$/i;

function deadness(symbol: string): number {
  if (DEAD_SYMBOLS.includes(symbol)) return 100 - DEAD_SYMBOLS.indexOf(symbol);
  if (LIVE_SYMBOLS.includes(symbol)) return LIVE_SYMBOLS.indexOf(symbol) - 100;
  return DEAD_WORDS.test(symbol) ? 1 : 0;
}

/** Where the symbols themselves give no hint, the rarer one is alive. */
export function keyOf(rows: readonly Row[]): Key {
  const counts = new Map<string, number>();
  for (const { symbols } of rows) {
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  // Two symbols that are not UTF-8 decode alike, and would pass for a board without live cells.
  if (counts.size === 1 && counts.has('\ufffd')) throw new LifeError('grid-not-utf8');
  const ranked = [...counts]
    .sort(([a, m], [b, n]) => deadness(b) - deadness(a) || n - m)
    .map(([symbol]) => symbol);
  const [dead, alive = ''] =
    ranked.length === 1 && deadness(ranked[0]) < 0 ? ['', ...ranked] : ranked;
  const isCertain =
    [LIVE_WORD, ''].includes(alive) ||
    [DEAD_WORD, EMPTY_FIELD].includes(dead) ||
    (alive === '1' && !/^[2-9]/.test(dead)) ||
    (dead === '0' && Number(alive) > 0);
  const usual = ranked.filter((symbol) => deadness(symbol) !== 0);
  const areLetters = ranked.every((symbol) => /^\p{L}$/u.test(symbol));
  return { dead, alive, isCertain, isUsual: usual.length >= (areLetters ? ranked.length : 1) };
}

/** A symbol as a sentence names it. */
export function nameOf(symbol: string): string {
  if (symbol === ' ') return 'a space';
  if (symbol === EMPTY_FIELD) return 'an empty field';
  return [DEAD_WORD, LIVE_WORD].includes(symbol) ? spelledOut(symbol) : quote(symbol);
}
