import { decode } from 'fast-png';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GifReader } from 'omggif';
import { casePath } from '../life/formats/testing/cases';
import { useCommandLine } from './testing/command-line';

const { folder, program, execute } = useCommandLine();
const GLIDER = 'bo$2bo$3o!';
const INKS: Record<string, string> = { '16365f': 'x', ffffff: '.', b5d0ff: 'X', '0d0f13': ',' };

interface Image {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

function drawn(file: string, options: string, input: string | Uint8Array = GLIDER) {
  const result = execute(
    ['run', '-', '--output', file, ...options.split(' ').filter(Boolean)],
    input,
  );
  expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
  return readFileSync(join(folder, file));
}

/** The colour in the middle of each cell. */
function cellsOf({ width, height, data }: Image, cell: number): string {
  const inkAt = (column: number, row: number) => {
    const at = 4 * (Math.floor((row + 0.5) * cell) * width + Math.floor((column + 0.5) * cell));
    return INKS[Buffer.from([data[at], data[at + 1], data[at + 2]]).toString('hex')] ?? '?';
  };
  return Array.from({ length: height / cell }, (_, row) =>
    Array.from({ length: width / cell }, (_, column) => inkAt(column, row)).join(''),
  ).join(' ');
}

it.each([
  ['', 24, '..... ..x.. ...x. .xxx. .....'],
  ['--cell-size 1', 1, '..... ..x.. ...x. .xxx. .....'],
  ['--cell-size 7 --theme dark', 7, ',,,,, ,,X,, ,,,X, ,XXX, ,,,,,'],
  ['--cell-size 2 --generations 1', 2, '..... .x.x. ..xx. ..x.. .....'],
  ['--cell-size 10 --rule B3/S23:T7,3', 10, '...x... ....x.. ..xxx..'],
])('draws a PNG with "%s"', (options, cell, cells) => {
  expect(cellsOf(decode(drawn('a.png', options, `x = 3, y = 3\n${GLIDER}`)), cell)).toBe(cells);
});

it('draws a GIF whose view holds every frame', () => {
  const gif = new GifReader(drawn('a.gif', '--frames 3 --cell-size 6', '3o!'));
  const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
    const data = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(frame, data);
    return cellsOf({ width: gif.width, height: gif.height, data }, 6);
  });
  const level = '..... ..... .xxx. ..... .....';
  expect(frames).toEqual([level, '..... ..x.. ..x.. ..x.. .....', level]);
  expect([gif.loopCount(), gif.frameInfo(0).delay]).toEqual([0, 10]);
});

it('prints an SVG, in which text stays text', () => {
  const file = `#N </title><script>\n#C [[ LABEL 1 1 16 "<b>&" ]]\nx = 3, y = 3\n${GLIDER}`;
  const { stdout } = execute(['run', '-', '--to', 'svg'], file);
  expect(stdout).toMatch(/^<svg .*<\/svg>\n$/s);
  expect(stdout).toContain('>&#60;b&#62;&#38;</text>');
  expect(stdout).not.toContain('<script');
});

it('draws labels into pixels', () => {
  const inkOf = (text: string) => {
    const file = `#C [[ LABEL 0 0 16 "${text}" ]]\nx = 0, y = 0, rule = B3/S23:P9,9\n!`;
    return Array.from(decode(drawn('a.png', '', file)).data).filter((byte) => byte < 100).length;
  };
  expect(inkOf(' ')).toBe(0);
  expect(inkOf('Ж')).toBeGreaterThan(inkOf('l'));
  expect(inkOf('l')).toBeGreaterThan(0);
});

it('scales a huge pattern down, and refuses a cell size for it', () => {
  const huge = readFileSync(casePath('formats/huge-population.mc'));
  expect(decode(drawn('a.png', '', huge)).width).toBeLessThanOrEqual(1200);
  expect(execute(['run', '-', '--to', 'png', '--cell-size', '1'], huge)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('the limit is 8,192'),
  });
});

it.each([
  ['--to png --frames 3', '--to gif'],
  ['--theme dark', '--theme is for a picture'],
  ['--to png --theme pink', 'white-on-black'],
  ['--to png --cell-size 0', 'from 1 to 256'],
  ['--to gif --frames 1001', 'from 1 to 1,000'],
])('refuses %s', (options, words) => {
  expect(execute(['run', '-', ...options.split(' ')], GLIDER)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

it('loads the font and the encoder only for pixels', () => {
  const copy = join(folder, 'without-codecs');
  cpSync(dirname(program), copy, { recursive: true });
  rmSync(join(copy, 'codecs.cjs'));
  const statusFor = (format: string) => {
    const args = [join(copy, 'life-workbench.cjs'), 'run', '-', '--to', format];
    return spawnSync(process.execPath, args, { input: GLIDER }).status;
  };
  expect(['rle', 'svg', 'png'].map(statusFor)).toEqual([0, 0, 1]);
});
