import { strFromU8, strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { finish } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { read } from '../../formats/testing/files';
import { unzip } from './archive';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!\n';

/** Info-ZIP and Python wrote these. */
const sample = (name: string) => readFileSync(`fixtures/zip/${name}.zip`);
const textsOf = (bytes: Uint8Array) =>
  [...finish(unzip(bytes, (path) => !path.endsWith('.zip')))].map(([path, content]) => [
    path,
    strFromU8(content),
  ]);

// The streamed one has its sizes after the data, and another archive inside.
it.each(['zip64', 'comment', 'streamed'])('unpacks the sample %s', (name) => {
  expect(textsOf(sample(name))).toEqual([['glider.rle', GLIDER]]);
});

it.each([
  ['password', 'it needs a password'],
  ['bzip2', 'not Deflate'],
])('names the file and the cause for the sample %s', (name, cause) => {
  expect(() => read(sample(name))).toThrow(new RegExp(`"glider.rle".*${cause}`));
});

it('reads paths as they are written on each system', () => {
  const paths = ['./a.rle', 'b\\c.rle', 'Ström.rle', 'd\\', '.hidden'];
  const bytes = zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(GLIDER)])));
  expect(textsOf(bytes).map(([path]) => path)).toEqual(['./a.rle', 'b/c.rle', 'Ström.rle']);
});

it.each([0, 6] as const)('never gives other content for a changed bit, at level %d', (level) => {
  const whole = zipSync({ 'a.rle': strToU8(GLIDER) }, { level });
  const outcomes = new Set<string>();
  for (let bit = 0; bit < 8 * whole.length; bit++) {
    const bytes = whole.slice();
    bytes[bit >> 3] ^= 1 << (bit & 7);
    try {
      for (const [, text] of textsOf(bytes)) outcomes.add(text);
    } catch (error) {
      outcomes.add(error instanceof LifeError ? 'refused' : String(error));
    }
  }
  expect(outcomes).toEqual(new Set([GLIDER, 'refused']));
});
