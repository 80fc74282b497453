import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { quote, LifeError } from '../errors/life-error';
import { PatternBuilder } from '../patterns/builder';
import { populationOf, type Pattern } from '../patterns/pattern';
import type { PatternFormat } from './format';
import { placeBySize } from './reading/placement';
import type { Reading } from './reading/reading';
import { inParts, type Text } from './text/text';

const CODE = /^(x[spq]\d+|yl\d+|zz|ov)_([0-9a-zA-Z_]+)$/;
const STRIP_HEIGHT = 5;

export const apgcode: PatternFormat = {
  *detect(text) {
    let lines = 0;
    let isCode = false;
    yield* text.eachLine((line) => {
      isCode = ++lines === 1 && CODE.test(line.text);
      return isCode ? undefined : 'stop';
    });
    return isCode;
  },
  read,
};

function* read(text: Text, reading: Reading): Task<Pattern> {
  const strips = new Strips();
  let prefix = '';
  yield* text.eachLine((line) => {
    const [, head = '', body = ''] = CODE.exec(line.text) ?? [];
    if (head[0] !== 'x') throw new LifeError('apgcode-without-cells', { text: line.text });
    if (body.includes('_')) throw new LifeError('apgcode-multistate', { text: line.text });
    if (/[A-Z]/.test(body)) throw new LifeError('apgcode-capitals', { text: line.text });
    prefix = head;
    return inParts(body.length, (from, to) => strips.read(body.slice(from, to)));
  });
  const pattern = yield* strips.builder.build();
  const population = populationOf(pattern);
  if (strips.isInGap) {
    reading.warn('The apgcode looks cut short: it ends in "y".');
  } else if (prefix.startsWith('xs') && Number(prefix.slice(2)) !== Number(population)) {
    reading.warn(
      `The apgcode looks cut short or mistyped: it starts with ${quote(prefix)}, but has ${formatCount(population)} cells.`,
    );
  }
  const size = { width: BigInt(strips.width), height: BigInt(strips.height) };
  return placeBySize(pattern, size, reading.ruleAndEdges.edges);
}

/** The body of a code: strips five rows high, with a character for each column. */
class Strips {
  readonly builder = new PatternBuilder();
  width = 0;
  height = 0;
  /** The last character was `y`, so the next is the length of a gap. */
  isInGap = false;
  private x = 0;
  private top = 0;

  read(characters: string): void {
    for (const character of characters) {
      const value = parseInt(character, 36);
      if (this.isInGap) [this.x, this.isInGap] = [this.x + 4 + value, false];
      else if (character === 'w') this.x += 2;
      else if (character === 'x') this.x += 3;
      else if (character === 'y') this.isInGap = true;
      else if (character === 'z') [this.x, this.top] = [0, this.top + STRIP_HEIGHT];
      else this.addColumn(value);
    }
  }

  private addColumn(bits: number): void {
    for (let row = 0; bits >> row; row++) {
      if ((bits >> row) & 1) this.builder.add(this.x, this.top + row, 1, 1);
      this.height = Math.max(this.height, this.top + row + 1);
    }
    this.width = Math.max(this.width, ++this.x);
  }
}
