export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A word, or a string with its quotes. */
export interface Token extends Span {
  readonly text: string;
}

/** One `[[ … ]]` of a LifeViewer script. Its span takes in the brackets, and its tokens do not. */
export interface Block extends Span {
  readonly tokens: readonly Token[];
  readonly isClosed: boolean;
}

/** Finds the next match from places that only grow, so that the text is searched once in all. */
function finder(text: string, pattern: RegExp): (from: number) => number {
  let found = -1;
  return (from) => {
    pattern.lastIndex = from;
    if (found < from) found = pattern.exec(text)?.index ?? text.length;
    return found;
  };
}

/** A block that is never closed ends with its first line, so that it swallows no prose. */
export function blocksOf(text: string): Block[] {
  const nextQuote = finder(text, /"(?!\S)/g);
  const nextLine = finder(text, /\n/g);
  const nextBracket = finder(text, /\[\[|\]\]/g);
  const blocks: Block[] = [];
  let open: { start: number; lineEnd: number; tokens: Token[] } | undefined;
  const abandon = (): void => {
    if (!open) return;
    const { start, lineEnd } = open;
    const tokens = open.tokens.filter(({ end }) => end <= lineEnd);
    blocks.push({ start, end: tokens.at(-1)?.end ?? start + 2, tokens, isClosed: false });
  };
  const words = /\S+/g;
  for (let word = words.exec(text); word; word = words.exec(text)) {
    const start = word.index;
    if (word[0] === '[[') {
      abandon();
      open = { start, lineEnd: nextLine(start), tokens: [] };
    } else if (open && word[0] === ']]') {
      blocks.push({ start: open.start, end: start + 2, tokens: open.tokens, isClosed: true });
      open = undefined;
    } else if (open) {
      // A string ends with the first word that ends in a quote. Across lines it holds no brackets.
      const quote = word[0][0] === '"' ? nextQuote(start + 1) : Infinity;
      if (quote < nextLine(start) || quote < nextBracket(start)) words.lastIndex = quote + 1;
      const end = words.lastIndex;
      open.tokens.push({ start, end, text: text.slice(start, end) });
    }
  }
  abandon();
  return blocks;
}

/** The language has no escapes. This invisible character breaks up what would be taken for syntax. */
const JOINER = '\u2060';

export const quoted = (text: string): string =>
  `"${text
    .replace(/"(?=\s)|\\(?=n)/g, `$&${JOINER}`)
    .replaceAll('#', '##')
    .replaceAll('\n', '\\n')}"`;

export const unquoted = (token: string): string =>
  token
    .slice(1, -1)
    .replaceAll('\n', ' ')
    .replaceAll('\\n', '\n')
    .replaceAll('##', '#')
    .replaceAll(JOINER, '');

/** Keeps the brackets in a description from starting a script. */
export const escapedProse = (text: string): string => text.replace(/\[(?=\[(?!\S))/g, `[${JOINER}`);

export const unescapedProse = (text: string): string => text.replaceAll(`[${JOINER}[`, '[[');
