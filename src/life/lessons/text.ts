import MarkdownIt, { type Token } from 'markdown-it';

export interface Span {
  readonly text: string;
  readonly strong?: boolean;
  readonly em?: boolean;
  readonly code?: boolean;
}

export type Block =
  | { readonly type: 'paragraph'; readonly spans: Span[] }
  | { readonly type: 'code'; readonly text: string }
  | { readonly type: 'list'; readonly start: number | null; readonly items: Block[][] };

/** No other rule is on, so HTML, links and images stay the text that they were written as. */
const MARKDOWN = new MarkdownIt('zero').enable([
  'emphasis',
  'backticks',
  'escape',
  'fence',
  'list',
]);

/** A lesson's text, as data for a template to show. */
export function parseText(text: string): Block[] {
  return blocksOf(MARKDOWN.parse(text, {}).values());
}

/** Reads up to the end of the text, or of the list item that the tokens are in. */
function blocksOf(tokens: Iterator<Token, undefined>): Block[] {
  const blocks: Block[] = [];
  let items: Block[][] = [];
  for (let token; (token = tokens.next().value) && token.type !== 'list_item_close';) {
    const { type, content, children } = token;
    if (type === 'inline') blocks.push({ type: 'paragraph', spans: spansOf(children ?? []) });
    else if (type === 'fence') blocks.push({ type: 'code', text: content.trimEnd() });
    else if (type === 'list_item_open') items.push(blocksOf(tokens));
    else if (type.endsWith('_list_open')) {
      const start = type === 'ordered_list_open' ? Number(token.attrGet('start') ?? 1) : null;
      blocks.push({ type: 'list', start, items: (items = []) });
    }
  }
  return blocks;
}

function spansOf(tokens: readonly Token[]): Span[] {
  const depth: Record<string, number> = { strong: 0, em: 0 };
  return tokens.flatMap(({ tag, nesting, content }) => {
    if (nesting) depth[tag] += nesting;
    const style = { strong: depth['strong'] > 0, em: depth['em'] > 0, code: tag === 'code' };
    return content ? { text: content, ...style } : [];
  });
}
