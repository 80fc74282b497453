import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { finish } from '../common/task';
import { read } from '../formats/testing/files';
import { digestsOf } from './digests';
import { lessonText } from './lesson';
import { Progress, workIn } from './progress';
import { readLesson, readLessonLink } from './read-lesson';
import { parseText } from './text';

const stored = (name: string): string => readFileSync(`fixtures/stored/v2/${name}`, 'utf8');
const TEXT = stored('lesson.json');
const LINK = stored('lesson-link.txt').trim().replace('#lesson=', '');
const open = (input: Uint8Array | string) => finish(readLesson(input));
const changed = (changes: object): string => JSON.stringify({ ...JSON.parse(TEXT), ...changes });
const withStep = (changes: object): string =>
  changed({
    steps: [JSON.parse(TEXT).steps[0], { title: 'Second', board: 'xq4_153', ...changes }],
  });

describe('what version 2 stored', () => {
  test('a file opens', () => {
    expect(open(TEXT)).toMatchObject({
      title: 'Woche 1: Blöcke',
      steps: [
        { text: 'What comes **next**?', overlays: ['counts'], task: { type: 'predict' } },
        { board: 'x = 3, y = 1, rule = B3/S23\n3o!', text: '', speed: 2, task: { answer: 2 } },
        { task: { goal: 'still-life', cells: 4 }, button: 'check' },
      ],
    });
  });

  test('a link opens', () => {
    expect(finish(readLessonLink(LINK))).toEqual(open(TEXT));
  });

  test('progress finds its steps, also after their words or their order have changed', () => {
    const progress = v.parse(Progress, JSON.parse(stored('lesson-progress.json')));
    const lesson = open(TEXT);
    const reworded = lesson.steps.map((step) => ({ ...step, text: 'Better words' })).reverse();
    const digests = digestsOf({ ...lesson, steps: reworded });
    expect(progress.at).toBe(digests[0]);
    expect(workIn(progress, digests[1])).toMatchObject({ done: true, answer: '2' });
    expect(workIn(progress, digests[2]).guesses).toHaveLength(2);
  });
});

test('a step that is repeated has progress of its own', () => {
  const lesson = open(TEXT);
  expect(new Set(digestsOf({ ...lesson, steps: [...lesson.steps, ...lesson.steps] })).size).toBe(6);
});

test.each([
  ['with a byte order mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['by the editor', lessonText(open(TEXT))],
])('a file reads the same when saved %s', (_, input) => {
  expect(open(input)).toEqual(open(TEXT));
});

test.each([
  [TEXT.slice(0, 200), 'It is not valid JSON'],
  [Buffer.from(TEXT, 'latin1'), 'It is not UTF-8'],
  ['null', 'It has no "format"'],
  [changed({ version: 3, news: true }), 'It needs a newer version'],
  [changed({ version: undefined }), 'The field "version" is missing.'],
  [changed({ title: ' ' }), 'The field "title" is empty.'],
  [changed({ steps: [] }), 'The field "steps" is empty.'],
  [changed({ steps: [7] }), 'Step 1: It must be an object.'],
  [changed({ steps: Array(101).fill({ title: 'A', board: 'o!' }) }), 'over the limit of 100.'],
  [changed({ summary: ' '.repeat(2 ** 21) }), 'over the limit of 2 MB'],
  [withStep({ text: 'x'.repeat(10_001) }), 'Step 2: The field "text" is over the limit of 10,000'],
  [withStep({ taks: {} }), 'Step 2: The field "taks" is unknown.'],
  [withStep({ overlays: ['stars'] }), 'Step 2: The field "overlays" must be "counts" or'],
  [withStep({ button: 'clear' }), 'Step 2: The field "button" must be "check".'],
  [withStep({ task: 'predict' }), 'Step 2: The field "task" must be an object.'],
  [withStep({ task: { type: 'essay' } }), 'Step 2: The field "type" must be "predict" or'],
  [withStep({ task: { type: 'number' } }), 'Step 2: The field "answer" is missing.'],
  [withStep({ task: { type: 'number', answer: 1.5 } }), '"answer" must be a whole number'],
  [withStep({ task: { type: 'build', goal: 'still-life', period: 2 } }), 'can have a period only'],
  [withStep({ board: 'x = 1, y = 1, rule = Embers\no!' }), /^Step 2: .*Embers\.rule/],
  [
    withStep({ board: 'x = 0, y = 0\n1000001o!' }),
    'Step 2: Its board is over the limit of 1,000,000',
  ],
])('damaged lesson %# is refused with its cause', (input, words) => {
  expect(() => open(input)).toThrow(words);
});

test('a link that is cut short says so', () => {
  expect(() => finish(readLessonLink(LINK.slice(0, -20)))).toThrow('cut short');
});

test('the pattern reader says that it is a lesson, and opens none of its boards', () => {
  expect(() => read(TEXT)).toThrow('This is a lesson');
});

describe('text', () => {
  test('has emphasis, code and lists', () => {
    expect(parseText('A **b *c*** `d`\n\n2. e\n3. f\n\n```\n  g\n```')).toMatchObject([
      {
        spans: [
          { text: 'A ', strong: false },
          { text: 'b ', strong: true, em: false },
          { text: 'c', strong: true, em: true },
          { text: ' ' },
          { text: 'd', code: true },
        ],
      },
      { start: 2, items: [[{ spans: [{ text: 'e' }] }], [{ spans: [{ text: 'f' }] }]] },
      { type: 'code', text: '  g' },
    ]);
  });

  test.each([
    '<b>bold</b> &amp; <script>x</script>',
    '![picture](picture.png) [link](page.html)',
    '# Two\nlines',
  ])('keeps %j as it is written', (text) => {
    expect(parseText(text)).toEqual([
      { type: 'paragraph', spans: [{ text, strong: false, em: false, code: false }] },
    ]);
  });
});
