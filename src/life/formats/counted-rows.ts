import { PatternBuilder } from '../patterns/builder';
import type { PatternFormat } from './format';
import { stage } from './progress';
import { placeBySize } from './reading/placement';
import { COUNTED_ROWS_ALPHABET, RunReader } from './reading/run-reader';
import { inParts } from './text/text';

/** David Bell's dblife: plaintext in which a count may stand before "." and "O". */
export const countedRows: PatternFormat = {
  *detect(text) {
    let isValid = yield* text.opensWith(/!/);
    yield* text.eachLine((line) => {
      isValid &&= line.text[0] === '!' || !/[^\d.O]|\d$/.test(line.text);
      return isValid ? undefined : 'stop';
    });
    return isValid && (yield* text.contains(/^[^!\n]*O/m));
  },

  *read(text, reading) {
    const builder = new PatternBuilder();
    const body = new RunReader(COUNTED_ROWS_ALPHABET, builder, () => 1);
    let previous: number | undefined;
    const lines = text.eachLine((line) => {
      if (line.text[0] === '!') {
        reading.comment(line.text.replace(/^! ?/, ''));
        previous &&= previous + 1;
        return undefined;
      }
      const row = (previous ? `${line.number - previous}$` : '') + line.text;
      previous = line.number;
      return inParts(row.length, (from, to) => body.read(row, from, to));
    });
    yield* stage(lines, 0, 0.9);
    const size = body.finish();
    return placeBySize(yield* stage(builder.build(), 0.9, 1), size, reading.ruleAndEdges.edges);
  },
};
