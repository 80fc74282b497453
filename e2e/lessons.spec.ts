import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe';
import { boardRle } from './support/boards';
import { test } from './support/hosts';
import {
  answerNumber,
  answerOnBoard,
  cardOf,
  expectStep,
  goOn,
  verdictOf,
} from './support/lessons';
import { expect, watchForFaults } from './support/test';
import { dropFile, dropFiles } from './support/transfers';
import { Workbench } from './support/workbench';

const stored = (name: string): string => readFileSync(`fixtures/stored/v2/${name}`, 'utf8');
const LESSON = stored('lesson.json');
const MARKUP = '<img src="picture.png"> ![a](picture.png)';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

test('a teacher makes a lesson, and a student completes its link by keyboard', async ({
  app,
  page,
  browser,
}) => {
  await app.visit();
  await dropFiles(page, {
    'Row.rle': boardRle(['2,3', '3,3', '4,3'], 7),
    'Period.rle': boardRle(['2,3', '3,3', '4,3'], 7),
    'Room.rle': boardRle([], 7),
  });
  await expect(app.tab('Room')).toBeVisible();
  await app.menu('Help', 'Lessons');
  await app.button('Make a lesson').click();
  await app.button('Add all 4 tabs').click();
  await expect(page.getByRole('group', { name: 'Step 4' })).toBeVisible();
  await app.button('Remove').first().click();
  await app.button('Copy link').click();
  await expect(page.getByRole('alert')).toHaveText('Give the lesson a title.');
  await field(page, 'Lesson title').fill('Week 1');

  const task = page.getByRole('combobox', { name: 'Task' });
  await page.getByRole('button', { name: '1. Row' }).click();
  await field(page, 'Text').fill(`What comes **next**? ${MARKUP}`);
  await task.selectOption('predict');
  await page.getByRole('button', { name: '2. Period' }).click();
  await expect(field(page, 'Step title')).toHaveValue('Period');
  await task.selectOption('number');
  await field(page, 'Right answer').fill('2');
  await app.button('Cell inspector').click();
  await page.getByRole('button', { name: '3. Room' }).click();
  await expect(field(page, 'Step title')).toHaveValue('Room');
  await task.selectOption('build');
  await field(page, 'Cells').fill('6');
  await expectAccessible(page, 'The editor');
  await app.button('Copy link').click();
  const link = await field(page, 'Link').inputValue();
  const file = await app.downloaded(() => app.button('Save file').click());
  expect(file.name).toBe('Week 1.json');
  expect(JSON.parse(String(file.content)).steps[2].task).toEqual({
    type: 'build',
    goal: 'still-life',
    cells: 6,
  });

  const clean = await browser.newContext({ serviceWorkers: 'block' });
  const faults = await watchForFaults(clean);
  const student = new Workbench(await clean.newPage());
  await student.page.goto(link);
  await expectStep(student, 'Row');
  await expect(cardOf(student)).toContainText(`What comes next? ${MARKUP}`);
  await expect(cardOf(student).locator('img, a')).toHaveCount(0);
  await student.press('n');
  await expect(student.notice).toContainText('Predict first');
  await answerOnBoard(student, 'Left Enter Right Right Enter Left Up Enter Down Down Enter');
  await goOn(student);

  await expectStep(student, 'Period');
  await expect(student.page.getByTestId('inspector')).toBeVisible();
  await answerNumber(student, '3');
  await expect(verdictOf(student)).toContainText('Not yet.');
  await student.page.reload();
  await expectStep(student, 'Period');
  await expect(student.button('Step 1: Row, done')).toBeVisible();
  await answerNumber(student, '2');
  await goOn(student);

  await expectStep(student, 'Room');
  await answerOnBoard(student, 'Up Enter Left Enter Down Enter Right Enter');
  await expect(verdictOf(student)).toContainText('It must have 6 cells, not 4.');
  // The block becomes a ship.
  await answerOnBoard(student, 'Enter Right Enter Down Enter Left Enter');
  await goOn(student, 'Finish');
  await expect(student.notice).toContainText('3 of 3 tasks done');
  // The welcome notes that it has been on show.
  expect(
    await student.page.evaluate(() => localStorage.getItem('life-workbench.welcomed')),
  ).toBeNull();
  expect(faults).toEqual([]);
  await clean.close();
});

test('a stored link, progress and draft open', async ({ app, page }) => {
  await app.visit();
  await page.evaluate((records) => Object.assign(localStorage, records), {
    'life-workbench.progress.Woche 1: Blöcke': stored('lesson-progress.json'),
    'life-workbench.lesson-draft': stored('lesson-draft.json'),
  });
  await page.goto(`./${stored('lesson-link.txt').trim()}`);
  await expectStep(app, 'A block');
  await app.expectCells(['3,3', '4,3', '3,4']);
  await app.button('Check my program…').click();
  await expect(app.dialog).toContainText('Check my program');
  await app.press('Escape');
  await app.button('Step 2: Its period, done').click();
  await expect(field(page, 'Your answer')).toHaveValue('2');
  await app.button('Previous step').click();
  await expect(page.getByTestId('guess')).toHaveCount(2);

  await app.menu('Help', 'Lessons');
  await expect(page.getByRole('group', { name: 'Woche 1' })).toContainText('1 of 3 tasks done');
  await app.button('Make a lesson').click();
  await app.button('Try it').click();
  await expect(page.getByRole('alert')).toContainText(
    'The answer in step 1 must be a whole number',
  );
});

test('a lesson file opens by a drop or File, Open, and a damaged one changes nothing', async ({
  app,
  page,
}) => {
  await app.visitBoard(['1,1']);
  await dropFile(page, LESSON.replace('"answer": 2', '"answer": "two"'));
  await expect(app.notice).toContainText('Step 2: The field "answer" must be a whole number');
  await page.goto(`./${stored('lesson-link.txt').slice(0, 100)}`);
  await expect(app.notice).toContainText('The lesson was not opened. The link is damaged.');
  await app.expectCells(['1,1']);

  await dropFile(page, LESSON);
  await expectStep(app, 'A blinker');
  await app.openFile(LESSON.replace('A blinker', 'A row'), 'week-1.json');
  await expectStep(app, 'A row');
  await expect(app.tabs).toHaveCount(2);
  await app.button('Leave Woche 1: Blöcke').click();
  await app.expectCells(['1,1']);
});

test('Lessons lists the shipped ones, and prints one as a worksheet', async ({ app, page }) => {
  await page.addInitScript(() => (window.print = () => undefined));
  await app.visit();
  await app.menu('Help', 'Lessons');
  await expect(page.getByRole('heading', { level: 4 })).toHaveText([
    /rules/,
    /Still lifes/,
    /your own Life/,
  ]);
  await expectAccessible(page, 'The lessons');
  await app.button('More for The rules of Life').click();
  await app.item('Print as a worksheet').click();
  const sheet = page.locator('lw-worksheet');
  await expect(sheet.locator('section')).toHaveCount(7);
  await expect(sheet).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(app.board).toBeHidden();
  // The blinker, and blank squares for its next generation.
  const papers = sheet.locator('section', { hasText: '5. All at once' }).locator('svg');
  await expect(papers.last()).toBeVisible();
  expect(
    await papers.evaluateAll((all) => all.map((svg) => svg.querySelectorAll('rect').length)),
  ).toEqual([3, 0]);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(app.board).toBeVisible();
});

test('a host’s lessons are listed, and a damaged one spoils no other', async ({
  app,
  page,
  hosts,
}) => {
  const write = (name: string, text: string) => writeFileSync(join(hosts.folder, name), text);
  write('config.json', JSON.stringify({ lessons: ['week 0.json', 'week-1.json'] }));
  for (const name of ['week 0.json', 'week-1.json']) write(name, LESSON);
  const address = await hosts.serve('--config', join(hosts.folder, 'config.json'));
  write('week 0.json', LESSON.replace('"predict"', '"essay"'));
  await page.goto(address);
  await app.menu('Help', 'Lessons');
  await expect(page.getByRole('region', { name: 'Lessons' })).toContainText(
    'The lesson "week 0.json" cannot be used. Step 1: The field "type" must be',
  );
  await page.getByRole('group', { name: 'Woche 1' }).getByRole('button', { name: 'Begin' }).click();
  await expectStep(app, 'A blinker');
});
