import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import { dropFiles } from './support/transfers';
import type { Workbench } from './support/workbench';

const printed = (name: string) => readFileSync(`fixtures/cases/printed/${name}.txt`, 'utf8');

const ACROSS = '.....\n.....\n.xxx.\n.....\n.....\n';
const DOWN = '.....\n..x..\n..x..\n..x..\n.....\n';
const MARKUP = '<img src=x onerror=alert(1)>.txt';
const CLASS = {
  'ada.txt': printed('size-line-digits'),
  'bob.txt': printed('all-die'),
  'cy.pdf': '%PDF-1.7',
  'dee.txt': printed('all-die'),
  '=1+1.txt': printed('flat-array-right-edge'),
  [MARKUP]: printed('bytes-0-255'),
};

const rowOf = (app: Workbench, file: string) =>
  app.dialog.getByRole('row').filter({ hasText: file });

async function chooseZip(app: Workbench, files: Record<string, string>): Promise<void> {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Choose files').press('Enter');
  await (await chooser).setFiles({ name: 'class.zip', mimeType: 'application/zip', buffer });
}

test.beforeEach(async ({ app }) => {
  await app.visit();
  await app.menu('Analyse', 'Mark a class');
  await expect(app.button('Choose files')).toBeVisible();
});

test('dropped files get verdicts, a tally, a CSV and feedback', async ({ app, page }) => {
  await dropFiles(page, CLASS);
  const marks = app.dialog.getByRole('region', { name: 'Marks' });
  await expect(marks).toBeFocused();
  await expect(marks).toHaveAccessibleDescription('2 of 6 files correct');
  await expect(marks.getByRole('listitem')).toHaveText([
    /Correct\s*2/,
    /Never fills in the new board\s*2/,
    /Wrong edges\s*1/,
    /No verdict\s*1/,
  ]);
  await expect(rowOf(app, 'cy.pdf')).toContainText('This is a PDF file');
  await expect(rowOf(app, MARKUP)).toContainText('Correct');
  await expect(marks.locator('img')).toHaveCount(0);

  await rowOf(app, 'bob.txt').getByRole('button', { name: 'Never fills' }).click();
  await expect(marks.getByRole('region', { name: 'Verdict' })).toContainText('Generation 1 is');

  const table = await app.downloaded(() => app.button('Export CSV').click());
  const rows = new TextDecoder().decode(table.content).trim().split('\n');
  expect(rows).toHaveLength(7);
  expect(rows[0]).toMatch(/^file,status,generation,diagnosis,/);
  expect(rows).toContainEqual(expect.stringMatching(/^bob\.txt,1,1,all-die,/));
  expect(rows).toContainEqual(expect.stringMatching(/^cy\.pdf,2,,,/));
  expect(rows).toContainEqual(expect.stringMatching(/^"?'=1\+1\.txt"?,1,1,wrong-edges,/));

  const feedback = await app.downloaded(() =>
    app.button('Download the feedback on bob.txt').click(),
  );
  expect(feedback.name).toBe('bob-feedback.txt');
  expect(feedback.content.toString()).toContain('never fills in the new board');
  // The board behind the dialog did not open the files.
  await expect(page.getByTestId('population')).toHaveAttribute('data-value', '5');
});

test('a zip is held to the start and the generations that were set', async ({ app }) => {
  await app.dialog.getByText('Starting board and generations').click();
  await app.dialog.getByRole('textbox', { name: 'Starting board' }).fill(ACROSS);
  await app.dialog.getByRole('textbox', { name: 'Generations' }).fill('2');
  await chooseZip(app, {
    'Ada/out.txt': [ACROSS, DOWN, ACROSS].join('\n'),
    'Bob/out.txt': [ACROSS, DOWN].join('\n'),
    'Cy/out.txt': printed('size-line-digits'),
    'Dee/out.txt': '',
    '__MACOSX/Ada/._out.txt': 'not a submission',
  });
  await expect(app.dialog.getByRole('row')).toHaveText([
    /File/,
    /Ada.*Correct/,
    /Bob.*Wrong number of generations/,
    /Cy.*Wrong start/,
    /Dee.*printed nothing/,
  ]);
  const { content } = await app.downloaded(() => app.button('All feedback').click());
  const texts = unzipSync(content);
  expect(Object.keys(texts)).toEqual(
    ['Ada', 'Bob', 'Cy', 'Dee'].map((name) => `${name}-out-feedback.txt`),
  );
  expect(strFromU8(texts['Bob-out-feedback.txt'])).toContain('but 2 were set');
});

test('a start that cannot be read is refused once, and the files stay', async ({ app, page }) => {
  await app.dialog.getByText('Starting board and generations').click();
  const start = app.dialog.getByRole('textbox', { name: 'Starting board' });
  await start.fill('Dear class');
  await dropFiles(page, CLASS);
  await expect(app.dialog.getByRole('alert')).toContainText('The starting board cannot be used');
  await start.clear();
  await app.dialog.getByRole('button', { name: 'Mark', exact: true }).click();
  await expect(app.dialog.getByRole('heading', { name: '2 of 6 files correct' })).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the marks are accessible in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await dropFiles(page, CLASS);
    await rowOf(app, 'bob.txt').getByRole('button', { name: 'Never fills' }).click();
    await expectAccessible(page);
  });
}
