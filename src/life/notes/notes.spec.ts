import fc from 'fast-check';
import { finish } from '../common/task';
import { readPattern } from '../formats/read';
import { NO_INFO } from '../patterns/universe';
import { patternText } from '../storage/text';
import { withLabels, withLabelsMoved, withLabelText, withProse, type Comments } from './edits';
import { readNotes } from './notes';

const of = (text: string): Comments => ({ comments: text.split('\n') });
const read = (text: string) => readNotes(of(text));
const listed = (info: Comments) =>
  readNotes(info).labels.map(({ x, y, dx, dy, zoom, text }) => [
    Number(x) + dx,
    Number(y) + dy,
    zoom,
    text,
  ]);
const label = (text: string) => ({ x: 1n, y: -2n, dx: 0, dy: 0, zoom: 8, text });

describe('reading a script', () => {
  it.each([
    ['[[ LABEL 3 -4 8 "a b" ]]', [3, -4, 8, 'a b']],
    ['[[  label\t3  -4 8.0 fixed "a  b"  ]]', [3, -4, 8, 'a  b']],
    ['[[ LABEL -0.25 7/2 -4 "a\\nb ##1" ]]', [-0.25, 3.5, 0.25, 'a\nb #1']],
    ['[[\nLABEL 3\n-4 8 "a\nb"\n]]', [3, -4, 8, 'a b']],
    ['see [[ LABEL 0 0 1 "x ]] [[ ZOOM 4" ]] here', [0, 0, 1, 'x ]] [[ ZOOM 4']],
    ['[[ COLOR LABEL 1 2 3 "message" LABEL 4 5 6 "a"b" ]]', [4, 5, 6, 'a"b']],
    ['[[ T 50 POI LABEL 4 5 6 "late" ]]', [4, 5, 6, 'late']],
  ])('finds the one label in %j', (text, expected) => {
    expect([listed(of(text)), read(text).faults]).toEqual([[expected], []]);
  });

  it('keeps a far coordinate exact', () => {
    expect(String(read(`[[ LABEL ${2n ** 200n + 1n} 0 1 "a" ]]`).labels[0].x)).toBe(
      String(2n ** 200n + 1n),
    );
  });

  it.each([
    [
      '[[ ZOOM 4 X -2.5 Y 3 GPS 10 STEP 5 LOOP 60 ]]',
      { ZOOM: 4, X: -2.5, Y: 3, GPS: 10, STEP: 5, LOOP: 60 },
    ],
    ['[[ Z -2 ]] and [[ gps 5 ]]', { ZOOM: 0.5, GPS: 5 }],
    ['[[ T 0 ZOOM 4 T 100 ZOOM 8 X 5 LOOP 200 ]]', { ZOOM: 4, LOOP: 200 }],
    ['[[ X 1 POI X 9 ZOOM INITIAL ]]', { X: 1 }],
    ['[[ LINEAR X Y 3 LOOP 5 LOOP OFF "GPS 3" constructor 4 ]]', { Y: 3 }],
    ['ZOOM 4 [[ZOOM 4]] [[Glider]]', {}],
  ])('takes the settings of %j', (text, settings) => {
    expect([read(text).settings, read(text).faults]).toEqual([settings, []]);
  });

  it.each([
    ['[[ LABEL 1 two 3 "a" GPS 5 ]]', 'LABEL 1 two 3 "a"', 'needs x, y'],
    ['[[ LABEL 1 2 3 "a ]]\n[[ GPS 5 ]]', 'LABEL 1 2 3 "a', 'in quotes'],
    ['[[ LABEL 1 2 0 "a" GPS 5 ]]', 'LABEL 1 2 0 "a"', 'a zoom'],
    ['[[ ZOOM 1/0 GPS 5 ]]', 'ZOOM 1/0', 'needs a number'],
    ['[[ STEP 65 GPS 5 ]]', 'STEP 65', 'out of range'],
    ['[[ GPS 5\nprose about ZOOM 4', '[[ GPS 5', 'no ]]'],
  ])('names the fault in %j, and reads on', (text, command, cause) => {
    const { labels, settings, faults } = read(text);
    expect([labels, settings, faults]).toEqual([
      [],
      { GPS: 5 },
      [{ command, why: expect.stringContaining(cause) }],
    ]);
  });

  it('tells the description from the script', () => {
    const { description, script } = read(
      'One\n[[ GRID\nTHEME 2 ]]\n\nTwo [[ STARS ]]\n[[ open\nThree',
    );
    expect([description, script]).toEqual([
      'One\n\nTwo \nThree',
      '[[ GRID\nTHEME 2 ]]\n[[ STARS ]]\n[[ open',
    ]);
  });

  it('never throws, whatever the words', () => {
    const word = fc.constantFrom(
      ...'[[ ]] LABEL FIXED X LOOP T " "a" "b c" 1 -1. 1/3 1e999 \n'.split(' '),
      '9'.repeat(310),
      `${'9'.repeat(310)}.5`,
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 40, size: 'max' }), (words) => {
        const { labels, sources } = read(words.join(' '));
        expect(labels).toHaveLength(sources.length);
      }),
      { numRuns: 2000, seed: 1 },
    );
  });

  it('shows labels up to the limits, and leaves the rest as written', () => {
    const lines = `[[ LABEL 0 0 1 "${'x'.repeat(501)}" ]]\n${'[[ LABEL 0 0 1 "a" ]]\n'.repeat(1002)}`;
    const { labels, faults, script } = read(lines);
    expect([labels.length, faults.length, script]).toEqual([1000, 3, lines.trimEnd()]);
    expect(() => withLabels(of(lines), [label('b')])).toThrow('1,000 labels');
    expect(() => withLabels(NO_INFO, [label('b'.repeat(501))])).toThrow('500 characters');
  });

  it('does not edit comments that it has not read to their end', () => {
    const info = of(`[[ LABEL 0 0 1 "a" ]]\n${'[[ "a '.repeat(150_000)}\n${'x'.repeat(200_000)}`);
    expect(listed(info)).toHaveLength(1);
    expect(() => withLabelText(info, 0, 'b')).toThrow('1,000,000 characters');
  });
});

describe('editing', () => {
  const POST = of(
    'Hi\n[[ LABELSIZE  9 LABEL 1.5 2 4.0 FIXED "#G" GRID ]]\n[[ LABEL 0 0 4 "b" ]]\nBye',
  );
  const text = ({ comments }: Comments) => comments.join('\n');

  it('changes only the words that it is about', () => {
    expect(text(withLabelsMoved(POST, { x: -3n, y: 1n }, 0))).toBe(
      text(POST).replace('1.5 2', '-1.5 3'),
    );
    expect(text(withLabelText(POST, 1, 'c'))).toBe(text(POST).replace('"b"', '"c"'));
    expect(text(withLabelText(POST, 0, ''))).toBe(
      'Hi\n[[ LABELSIZE  9 GRID ]]\n[[ LABEL 0 0 4 "b" ]]\nBye',
    );
    expect(text(withLabelText(POST, 1, ' '))).toBe(
      text(POST).replace('[[ LABEL 0 0 4 "b" ]]\n', ''),
    );
    expect(text(withLabels(NO_INFO, [{ ...label('a'), zoom: 1 / 4 }]))).toBe(
      '[[ LABEL 1 -2 -4 "a" ]]',
    );
  });

  it.each(['rle', 'mc'] as const)('keeps any text as text through %s', (format) => {
    const piece = fc.constantFrom(
      ...'" \\ n # ## [[ ]] [ LOOP 5 ! é 😀 <b> \n'.split(' '),
      ' ',
      ' ',
      'x = 1, y = 1',
    );
    const words = fc
      .array(piece, { maxLength: 25, size: 'max' })
      .map((all) => `a${all.join('')}`.trim());
    const { universe } = finish(readPattern('o!'));
    fc.assert(
      fc.property(words, words, (caption, prose) => {
        const description = prose.replace(/ +$/gm, '');
        const info = withLabels(withProse(NO_INFO, description, ''), [label(caption)]);
        const file = finish(
          readPattern(finish(patternText(format, universe, { ...NO_INFO, ...info }))),
        );
        const notes = readNotes(file.info);
        expect([listed(file.info), notes.description, notes.settings]).toEqual([
          [[1, -2, 8, caption]],
          description,
          {},
        ]);
      }),
      { numRuns: 500, seed: 1 },
    );
  });

  it('wraps a very long line of script between its words', () => {
    const info = { ...NO_INFO, ...of(`[[ ${'LABEL 100 200 4 "some text" '.repeat(300)}]]`) };
    const file = finish(patternText('rle', finish(readPattern('o!')).universe, info));
    expect(listed(finish(readPattern(file)).info)).toEqual(
      Array(300).fill([100, 200, 4, 'some text']),
    );
  });
});
