import { nameOfApgcode } from '../analysis/common-names';
import { CATEGORY_NAMES, type Listing } from './listing';

interface Indexed {
  readonly listing: Listing;
  /** Its name, and then its aliases, each without spaces and punctuation. */
  readonly names: readonly string[];
  readonly text: string;
}

type Test = (indexed: Indexed) => boolean;

const PERIOD = /^p(\d+)$/;
const SPEED = /^(\d*)c\/(\d+)([od]?)$/;
const OBLIQUE_SPEED = /^\(\d+,\d+\)c\/\d+$/;
const APGCODE = /^(x[spq]|yl)\d+_\w*$/;

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/** So that "eater2", "Eater 2" and "eater-2" are one name. */
const squeezed = (text: string): string => plain(text).replace(/[^\p{L}\p{N}]/gu, '');

const escaped = (word: string): string => word.replace(/\W/g, '\\$&');

const wordsOf = (query: string): string[] =>
  // A possessive may be in the query and not in the name, as in "Gosper's gun".
  plain(query.replace(/(?<=\w)['’]s\b/gi, ''))
    .replace(/\bperiod[\s-]*(?=\d)/g, 'p')
    .replace(/\s*\/\s*/g, '/')
    .replace(/(?<=\(\d+,)\s+/g, '')
    .split(/\s+/)
    .filter(Boolean);

export const isApgcode = (query: string): boolean => APGCODE.test(plain(query).trim());

/** Speeds are compared as fractions, so "2c/4" finds c/2 and "c/4" does not find 2c/45. */
function speedTest([, cells, time, direction]: RegExpExecArray): Test {
  return ({ listing }) => {
    const own = /^(\d*)c(?:\/(\d+))? (.)/.exec(listing.speed ?? '');
    if (!own || (direction && direction !== own[3])) return false;
    return Number(own[1] || 1) * Number(time) === Number(cells || 1) * Number(own[2] ?? 1);
  };
}

/** The test for a word that states a figure. Null for any other word. */
function figureTest(word: string): Test | null {
  const period = PERIOD.exec(word);
  if (period) return ({ listing }) => listing.period === Number(period[1]);
  const speed = SPEED.exec(word);
  if (speed) return speedTest(speed);
  if (OBLIQUE_SPEED.test(word)) return ({ listing }) => !!listing.speed?.startsWith(`${word} `);
  return null;
}

function testOf(word: string): Test {
  if (APGCODE.test(word)) {
    const name = nameOfApgcode(word);
    return ({ listing }) => listing.name === name || !!listing.apgcode?.startsWith(word);
  }
  const figure = figureTest(word);
  if (figure) {
    // A file's period may be known only from its name or its comments.
    const written = new RegExp(`(?<![a-z\\d])${escaped(word)}(?!\\d)`);
    return (each) => (each.listing.period ? figure(each) : written.test(each.text));
  }
  const bare = squeezed(word);
  // Outside a name, only the start of a word counts, or "2" would match the rule of every pattern.
  const start = new RegExp(`(?<![a-z\\d](?=[a-z\\d]))${escaped(word)}`);
  return ({ names, text }) =>
    start.test(text) || (bare !== '' && names.some((name) => name.includes(bare)));
}

function indexed(listing: Listing): Indexed {
  const { name, aliases = [], description, credit, rule, speed, category, source } = listing;
  const path = typeof source === 'string' ? '' : source.path;
  const kind = category && CATEGORY_NAMES[category];
  const text = [name, ...aliases, description, credit, rule, speed, kind, path].join(' ');
  return {
    listing,
    names: [name, ...aliases].map(squeezed),
    text: plain(text).replace(/\bperiod[\s-]*(\d+)/g, '$& p$1'),
  };
}

/** Finds patterns by words, periods, speeds and apgcodes. */
export class PatternIndex {
  private entries?: readonly Indexed[];

  constructor(readonly listings: readonly Listing[]) {}

  /** Those that match every word. The closer a name is to the query, the earlier it comes. */
  search(query: string): readonly Listing[] {
    const tests = wordsOf(query).map(testOf);
    if (tests.length === 0) return this.listings;
    const wanted = squeezed(query);
    const ranks: Listing[][] = [[], [], [], []];
    for (const each of (this.entries ??= this.listings.map(indexed))) {
      const isExact =
        (wanted !== '' && each.names.includes(wanted)) || each.listing.apgcode === query.trim();
      if (!isExact && !tests.every((test) => test(each))) continue;
      const [name] = each.names;
      const rank = [isExact, name.startsWith(wanted), name.includes(wanted), true].indexOf(true);
      ranks[rank].push(each.listing);
    }
    return ranks.flat();
  }
}
