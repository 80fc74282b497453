import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { PatternBuilder } from '../patterns/builder';
import { boundsOf, translate, type Pattern } from '../patterns/pattern';
import { LIFE } from '../rules/life';
import type { PatternFormat } from './format';
import { stage } from './progress';
import type { Reading } from './reading/reading';
import { MCELL_ALPHABET, RunReader } from './reading/run-reader';
import { atLine, inParts, type Line, type Text } from './text/text';

export const mcell: PatternFormat = { detect: (text) => text.opensWith(/#MCell/i), read };

function* read(text: Text, reading: Reading): Task<Pattern> {
  yield* stage(readSettings(text, reading), 0, 0.2);
  const { rule, edges } = reading.ruleAndEdges;
  const builder = new PatternBuilder();
  const body = new RunReader(MCELL_ALPHABET, builder, (state) => (state < rule.states ? state : 1));
  const lines = text.eachLine(({ text: line }) =>
    /^#L\s/.test(line)
      ? inParts(line.length - 2, (from, to) => body.read(line, from + 2, to + 2))
      : undefined,
  );
  yield* stage(lines, 0.2, 0.9);
  body.finish();
  if (body.endsInCount)
    reading.warn('The file looks cut short: it ends in a count with no letter.');
  const pattern = yield* stage(builder.build(), 0.9, 1);
  const box = boundsOf(pattern);
  if (!box) return pattern;
  return translate(pattern, start(edges.width, box.width), start(edges.height, box.height));
}

/** Where the data starts along one side of the board. This is not quite how RLE is centred. */
function start(side: number, cells: bigint): bigint {
  return side === 0 ? 0n : ((BigInt(side) + 1n - cells) >> 1n) - BigInt(side) / 2n;
}

function* readSettings(text: Text, reading: Reading): Task<void> {
  /** The first line with each keyword, less the keyword. */
  const settings = new Map<string, Line>();
  let hasCells = false;
  yield* text.eachLine((line) => {
    const keyword = /^#(\w{0,20})/.exec(line.text)?.[1].replace('GOLLY', 'RULE');
    if (keyword === undefined) throw new LifeError('mcell-line-invalid', { text: line.text });
    if (keyword === 'L') hasCells = true;
    else if (keyword === 'D') reading.comment(line.text.replace(/^#D ?/, ''));
    else if (/^(GAME|RULE|BOARD|WRAP)$/.test(keyword) && !settings.has(keyword)) {
      settings.set(keyword, { ...line, text: line.text.replace(/^#\w+\s*/, '') });
    }
    return undefined;
  });
  if (!hasCells) reading.warn('The file looks cut short: it has no #L line, and so no cells.');

  const [game, rule, board] = ['GAME', 'RULE', 'BOARD'].map((keyword) => settings.get(keyword));
  const isTranslated = yield* text.contains(/^#GOLLY/m);
  if (game && reading.override === undefined && !isTranslated)
    atLine(game, () => checkGame(game.text));
  const letter = settings.get('WRAP')?.text === '1' ? 'T' : 'P';
  const suffix = board ? atLine(board, () => boardSuffix(board.text, letter)) : '';
  const name = rule?.text ?? LIFE.name;
  const line = rule ?? board;
  if (line) reading.nameRule(name.includes(':') ? name : name + suffix, line);
}

function checkGame(name: string): void {
  if (!/^(life|generations|larger than life)$/i.test(name)) {
    throw new LifeError('mcell-game-unsupported', { text: name });
  }
}

function boardSuffix(size: string, letter: string): string {
  const sides = /^(\d+)\s*x\s*(\d+)$/i.exec(size);
  if (!sides) throw new LifeError('mcell-board-invalid', { text: size });
  return `:${letter}${sides[1]},${sides[2]}`;
}
