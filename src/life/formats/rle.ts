import { formatCount } from '../common/integers';
import { parseCoordinate } from '../common/safe-int';
import type { Task } from '../common/task';
import { quote, LifeError } from '../errors/life-error';
import { CellCounter, PatternBuilder, type CellSink } from '../patterns/builder';
import type { Point, Size } from '../patterns/geometry';
import { translate, type Pattern } from '../patterns/pattern';
import { readHashComment } from './comments';
import type { PatternFormat } from './format';
import { stage } from './progress';
import { placeBySize } from './reading/placement';
import { Reading } from './reading/reading';
import { RLE_ALPHABET, RunReader } from './reading/run-reader';
import { rleWriter } from './rle-writer';
import { inParts, type Line, type Text } from './text/text';

const HEADER = /^[^\S\n]*x[^\S\n]*=[^\S\n]*(-?\d+)[^\S\n]*,[^\S\n]*y[^\S\n]*=[^\S\n]*(-?\d+)/im;
/** A value may hold commas, as a rule does, but ends before the next key. */
const SETTING = /^\s*(?:,\s*)?(?:([a-z]\w*)\s*=\s*((?:(?!,[a-z]\w*\s*=)\S){0,1001}))?/i;

export const rle = {
  detect: (text) => text.contains(HEADER),
  read: (text, reading) => new RleReader(reading, true).read(text),
  writer: rleWriter,
} satisfies PatternFormat;

export const rleWithoutHeader: PatternFormat = {
  *detect(text) {
    let hasCells = false;
    let isValid = true;
    yield* text.eachLine(({ text: line }) => {
      if (line[0] === '#') return undefined;
      const end = line.indexOf('!');
      const body = end < 0 ? line : line.slice(0, end);
      hasCells ||= body.includes('o');
      isValid = !/[^\dbo$\s]/.test(body);
      return isValid && end < 0 ? undefined : 'stop';
    });
    return isValid && hasCells && (yield* rowWidths(text)) !== 'equal';
  },
  *read(text, reading) {
    if ((yield* rowWidths(text)) === 'unequal') {
      reading.warn(
        'The lines differ in length and have no "$", so they are read as one row of RLE. For a grid, make them equally long.',
      );
    }
    return yield* new RleReader(reading, false).read(text);
  },
};

/** Lines without a count, a "$" or a "!" may be the rows of a grid. */
function* rowWidths(text: Text): Task<'equal' | 'unequal' | undefined> {
  const widths = new Set<number>();
  let rows = 0;
  yield* text.eachLine(({ text: line }) => {
    if (line[0] === '#' || (rows === 0 && /^\d+\s+\d+$/.test(line))) return undefined;
    rows = /[1-9$!]/.test(line) ? 0 : rows + 1;
    widths.add(line.length);
    return rows ? undefined : 'stop';
  });
  if (rows < 2) return undefined;
  return widths.size === 1 ? 'equal' : 'unequal';
}

class RleReader {
  private readonly builder = new PatternBuilder();
  private readonly body: RunReader;
  private header?: Size;
  private position?: Point;
  /** A `#R` line that holds no position. */
  private wouldBeRule?: string;

  constructor(
    private readonly reading: Reading,
    private readonly hasHeader: boolean,
    sink?: CellSink,
  ) {
    this.body = new RunReader(RLE_ALPHABET, sink ?? this.builder, (state) =>
      reading.stateFor(state),
    );
  }

  *read(text: Text): Task<Pattern> {
    let isCounted = false;
    for (const share of stage(this.readLines(text), 0, 0.9)) {
      yield share;
      if (isCounted || !this.builder.isLarge) continue;
      // Too many cells would fill the memory long before they were all counted.
      const counter = new RleReader(
        new Reading(this.reading.override, this.reading.atHand),
        this.hasHeader,
        new CellCounter(),
      );
      yield* stage(counter.readLines(text), share ?? 0, share ?? 0);
      counter.body.finish();
      isCounted = true;
    }
    const size = this.body.finish();
    this.warnOfDoubts();
    const pattern = yield* stage(this.builder.build(), 0.9, 1);
    return this.position
      ? translate(pattern, this.position.x, this.position.y)
      : placeBySize(pattern, this.header ?? size, this.reading.ruleAndEdges.edges);
  }

  private readLines(text: Text): Task<void> {
    return text.eachLine(
      (line) => this.readLine(line),
      (block) => (this.body.hasEnded ? 0 : this.body.countPlainLines(block)),
    );
  }

  private readLine(line: Line): Task<void> | undefined {
    if (this.body.hasEnded) return void this.readAfterword(line.text);
    if (line.text[0] === '#') return void this.readHashLine(line);
    const cells = this.hasHeader && !this.header ? this.readHeader(line) : line.text;
    return inParts(cells.length, (from, to) => {
      this.body.read(cells, from, to);
      const rest = this.body.hasEnded && to === cells.length && cells.slice(cells.indexOf('!') + 1);
      for (const text of rest ? rest.split('\n') : [])
        if (text.trim()) this.readAfterword(text.trim());
    });
  }

  /** What follows the `!` is comments, with or without a marker. */
  private readAfterword(text: string): void {
    if (text[0] === '#') readHashComment(text, this.reading);
    else this.reading.comment(text);
  }

  /** Returns the cells that follow on the same line. Lines before the header are prose. */
  private readHeader(line: Line): string {
    const sizes = HEADER.exec(line.text);
    if (!sizes) return '';
    // The sizes only decide the placement, so an absurdly long one need not be exact.
    const [width, height] = [sizes[1], sizes[2]].map((size) => BigInt(size.slice(0, 400)));
    this.header = { width, height };
    let cells = line.text.slice(sizes[0].length);
    if (/^[^\s,]/.test(cells) && !SETTING.exec(cells)?.[1]) {
      throw new LifeError('rle-header-unclear', { text: cells });
    }
    for (let key: string | undefined = 'y'; key;) {
      const setting = SETTING.exec(cells) ?? [''];
      key = setting[1];
      if (key?.toLowerCase() === 'rule') this.reading.nameRule(setting[2].replace(/,$/, ''), line);
      cells = cells.slice(setting[0].length);
    }
    // An unsupported rule is the cause to name, rather than the strange cells that go with it.
    void this.reading.ruleAndEdges;
    if (/^\s*\d+$/.test(cells)) {
      this.reading.warn(
        `The number ${quote(cells.trim())} at the end of the header is read as a count of cells.`,
      );
    }
    return cells;
  }

  private readHashLine(line: Line): void {
    const { text } = line;
    if (text.startsWith('#CXRLE') && !this.header) {
      this.readPositionLine(text);
    } else if (/^#r(\s|[\d/]|[BSbs][\d/])/.test(text)) {
      if (!this.reading.ownRule) this.reading.nameRule(text.slice(2), line);
    } else if (!/^#[PR]\s+-?\d+\s+-?\d+$/.test(text)) {
      if (/^#R\s+\S*\/\S*$/.test(text.slice(0, 200))) this.wouldBeRule = text;
      readHashComment(text, this.reading);
    }
  }

  private readPositionLine(text: string): void {
    if (/\bPos\s*=/i.test(text)) {
      const place = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)(?!\S)/i.exec(text);
      if (!place) throw new LifeError('rle-position-invalid', { text });
      const [x, y] = [place[1], place[2]].map((digits) => BigInt(parseCoordinate(digits)));
      this.position = { x, y };
    }
    const generation = /\bGen\s*=\s*(\S*)/i.exec(text);
    if (generation) this.reading.setGeneration(generation[1]);
  }

  private warnOfDoubts(): void {
    const { body, header, reading, wouldBeRule } = this;
    if (!body.hasEnded && body.endsInCount) {
      reading.warn('The file looks cut short: it ends in a count with no letter, and has no "!".');
    } else if (!body.hasEnded && header && body.rowsBegun < header.height) {
      reading.warn(
        `The file looks cut short: it has ${formatCount(body.rowsBegun)} of the ${formatCount(header.height)} rows that its header gives, and no "!".`,
      );
    } else if (!body.hasEnded && body.rowsBegun === 0n) {
      reading.warnOfMissingBody();
    } else if (body.endsInCount) {
      reading.warn('The count just before the "!" has no letter, so cells may be missing.');
    }
    if (wouldBeRule && !reading.ownRule && reading.override === undefined) {
      reading.warn(
        `The line ${quote(wouldBeRule)} does not set the rule in RLE, so the rule is Life. Put "rule = …" in the header.`,
      );
    }
  }
}
