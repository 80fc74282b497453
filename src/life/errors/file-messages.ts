import { formatCount } from '../common/integers';
import { LIMITS, MEGABYTE } from '../common/limits';
import { quote } from './life-error';

/** Errors in reading and writing pattern files. */
export const FILE_MESSAGES = {
  'file-too-large': () =>
    `The file is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB, counted after decompression.`,
  'file-empty': () => 'The file is empty: it holds no pattern in any format.',
  'file-is-rule': () =>
    'This is a rule file, not a pattern. Give a pattern that names the rule, and its folder with --rules.',
  'file-is-zip': () => 'This is a zip archive inside another file. Unpack it first.',
  'gzip-damaged': (p: { detail: string }) => `The gzip file is damaged or cut short (${p.detail}).`,
  'format-unknown': ({ line, text }: { line?: number; text?: string }) => {
    const cause = text
      ? `line ${line}, ${quote(text, 40)}, is part of no pattern`
      : 'the lines make up no pattern';
    return `The format is not recognised: ${cause}. A pattern can be a grid of two symbols, RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode.`;
  },
  'beyond-plane': () =>
    `The pattern reaches past the limit of the plane, which is 2^${LIMITS.planeLevel} cells wide.`,
  'too-many-cells': () =>
    'The file is over the limit of 500 million live cells. Only macrocell can hold more.',
  'cells-too-scattered': () =>
    `The cells are so scattered that they need more than the limit of ${LIMITS.defaultEngineBytes / MEGABYTE} MB of memory to load.`,
  'generation-invalid': (p: { text: string }) =>
    `The generation ${quote(p.text)} is not a whole number of 0 or more.`,
  'generation-too-long': () => 'The generation is over the limit of a million digits.',
  'state-not-in-rule': (p: { state: number; rule: string; highest: number }) =>
    `A cell has state ${p.state}, but the rule ${quote(p.rule)} has only states 0 to ${p.highest}.`,
  'stray-character': (p: { character: string; context: string }) =>
    `The character ${quote(p.character)} does not belong among the cells, in ${quote(p.context)}.`,
  'rle-header-unclear': (p: { text: string }) =>
    `The header runs into ${quote(p.text, 20)}, so its end is unclear.`,
  'rle-position-invalid': (p: { text: string }) =>
    `The position in ${quote(p.text)} is not two whole numbers.`,
  'life-row-invalid': (p: { text: string }) =>
    `The row ${quote(p.text)} holds more than "." and "*".`,
  'life-position-invalid': (p: { text: string }) =>
    `${quote(p.text)} is not two whole numbers, x and y.`,
  'macrocell-node-invalid': (p: { text: string }) =>
    `${quote(p.text)} is not a macrocell node, which is five numbers or a leaf of ".", "*" and "$".`,
  'macrocell-leaf-invalid': (p: { text: string }) =>
    `The node ${quote(p.text)} is not a leaf of 8 × 8 cells, written with ".", "*" and "$".`,
  'macrocell-frame-missing': () => 'The timeline has no frame for the generation in the #G line.',
  'macrocell-level-zero': () => 'A node cannot have level 0.',
  'macrocell-too-deep': (p: { level: number }) =>
    `A node of level ${p.level} is over the depth limit: the plane is 2^${LIMITS.planeLevel} cells wide.`,
  'macrocell-child-undefined': (p: { node: number; child: number }) =>
    `Node ${p.node} refers to node ${p.child}, which is not defined before it.`,
  'macrocell-child-level': (p: {
    node: number;
    level: number;
    child: number;
    childLevel: number;
  }) =>
    `Node ${p.node} has level ${p.level}, so its parts need level ${p.level - 1}, but node ${p.child} has level ${p.childLevel}.`,
  'mcell-line-invalid': (p: { text: string }) =>
    `Every line of an MCell file starts with "#", and ${quote(p.text)} does not.`,
  'mcell-game-unsupported': (p: { text: string }) =>
    `The MCell game ${quote(p.text)} is not supported. Life, Generations and Larger than Life are, and any with a #GOLLY line.`,
  'mcell-board-invalid': (p: { text: string }) =>
    `The board ${quote(p.text)} is not a size such as 100x80.`,
  'plaintext-tab': () =>
    'A tab stands among the cells, so their columns are unclear. Use "." for each dead cell.',
  'grid-too-large': () =>
    `The grid is over the limit of ${LIMITS.gridBytes / MEGABYTE} MB. Plaintext, with "." and "O", and RLE can be larger.`,
  'grid-too-many-lines': () =>
    `The text is over the limit of ${formatCount(LIMITS.gridLines)} lines for grids and lists of cells.`,
  'grid-not-utf8': () => 'The symbols for cells cannot be read. Save the text as UTF-8.',
  'grid-stray-symbol': (p: { line: number; symbol: string }) =>
    `Line ${p.line}: ${quote(p.symbol)} is neither the symbol for live cells nor the one for dead.`,
  'grid-abridged': (p: { line: number }) =>
    `Line ${p.line}: the board is abridged with "...". Print it row by row, or use a smaller one.`,
  'grid-row-width': (p: { line: number; cells: number; width: number }) =>
    `Line ${p.line} has ${p.cells} cell${p.cells === 1 ? '' : 's'}, but other rows have ${p.width}.`,
  'grid-several': (p: { line: number }) =>
    `The text holds more than one board: a second starts at line ${p.line}. Keep one, or remove what stands between its rows.`,
  'grid-names-rule': (p: { line: number }) =>
    `The text on line ${p.line} names a rule, but is not recognised as a header. Remove it, and set the rule yourself.`,
  'grid-pair-invalid': (p: { line: number; text: string }) =>
    `Line ${p.line}: ${quote(p.text)} is not two whole numbers, x and y.`,
  'apgcode-without-cells': (p: { text: string }) =>
    `The apgcode ${quote(p.text)} holds no cells. Only xs, xp and xq codes do.`,
  'apgcode-multistate': (p: { text: string }) =>
    `The apgcode ${quote(p.text)} has more than two states, which is not supported.`,
  'apgcode-capitals': (p: { text: string }) =>
    `The apgcode ${quote(p.text)} is not valid: it has capital letters.`,
  'too-large-to-write': (p: { format: string }) =>
    `This pattern is too large for ${p.format}, where the limit for writing is 2 GB and 2^32 live cells. Macrocell (.mc) stores large and repetitive patterns compactly.`,
};
