import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { expectAutosaved } from './support/storage';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

const EMBERS = readFileSync('fixtures/cases/families/rules/Embers.rule', 'utf8');
const BURNING = 'x = 3, y = 1, rule = Embers\nABC!\n';
const GLIDER = ['1,0', '2,1', '0,2', '1,2', '2,2'];

const cellsOf = async (app: Workbench) => /^[^#x].*!/m.exec(await app.savedRle())?.[0];

test('all seven states of LifeHistory survive a reload and a link', async ({ app, page }) => {
  await app.visit();
  await app.openFile('x = 7, y = 1, rule = LifeHistory\nABC.DEF!');
  await expect(page.getByTestId('rule')).toHaveText('LifeHistory');
  await expectAutosaved(page, 'Generation 0, 3 cells, LifeHistory');
  await page.reload();
  await expect(page.getByTestId('rule')).toHaveText('LifeHistory');
  expect(await cellsOf(app)).toBe('ABC.DEF!');
  await app.menu('File', 'Share');
  const link = app.dialog.getByRole('textbox').first();
  await expect(link).toHaveValue(/#state=/);
  const address = await link.inputValue();
  await page.goto('about:blank');
  await page.goto(address);
  await expect(page.getByTestId('rule')).toHaveText('LifeHistory');
  expect(await cellsOf(app)).toBe('ABC.DEF!');
});

test('a wire is drawn with the palette, its keys and the picker', async ({ app, page }) => {
  await app.visitBoard([]);
  await app.applyRule('WireWorld');
  await page.getByRole('radio', { name: /^3: / }).click();
  await app.drag([1, 2], [5, 2]);
  await app.press('2');
  await app.clickCell(1, 2);
  await app.press('1');
  await app.clickCell(2, 2);
  await app.press('k', 'Escape');
  await expect(app.button('Draw')).toHaveAttribute('aria-pressed', 'true');
  await app.press('k');
  await app.clickCell(5, 2);
  await expect(page.getByRole('radio', { name: /^3: / })).toBeChecked();
  await app.clickCell(6, 2);
  await expectAccessible(page, 'the palette');
  await app.press('n', 'n');
  await app.expectState(2, 6);
  expect(await cellsOf(app)).toMatch(/2CBA2C!$/);
  await app.press('b');
  await app.expectState(1);
  expect(await cellsOf(app)).toMatch(/CBA3C!$/);
});

test('a pattern waits for its rule, which a link then carries', async ({ app, page, browser }) => {
  await app.visitBoard(GLIDER);
  await app.openFile(BURNING);
  await expect(app.notice).toContainText('Embers.rule');
  await app.openFile(`${EMBERS.split('@COLORS')[0]}\n1,2\n`, 'Embers.rule');
  await expect(app.notice).toContainText(/Line \d+/);
  await app.expectCells(GLIDER);
  await app.openFile(EMBERS, 'Embers.rule');
  await expect(page.getByTestId('rule')).toHaveText('Embers');
  await app.expectState(0, 3);

  await app.menu('File', 'Share');
  const link = app.dialog.getByRole('textbox').first();
  await expect(link).toHaveValue(/#state=/);
  const stranger = await browser.newPage();
  await stranger.goto(await link.inputValue());
  await expect(stranger.getByTestId('rule')).toHaveText('Embers');
  await expect(stranger.getByTestId('population')).toHaveAttribute('data-value', '3');
  await stranger.close();
});

test('a zip brings its rule, which the autosave keeps', async ({ app, page }) => {
  await app.visit();
  const zip = zipSync({ 'fire.rle': strToU8(BURNING), 'Embers.rule': strToU8(EMBERS) });
  await app.openFile(Buffer.from(zip), 'fire.zip');
  await expectAutosaved(page, 'Generation 0, 3 cells, Embers');
  await page.reload();
  await expect(page.getByTestId('rule')).toHaveText('Embers');
  expect(await cellsOf(app)).toBe('ABC!');
  await app.menu('File', 'Save');
  await expect(app.dialog).toContainText('Golly needs Embers.rule');
});

test('a rule file that version 2 stored can be chosen and removed', async ({ app, page }) => {
  await app.visit();
  await page.evaluate(
    (record) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('life-workbench-rules');
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore('rules').put(JSON.parse(record), 'embers');
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    readFileSync('fixtures/stored/v2/rule-record.json', 'utf8'),
  );
  await app.menu('Board', 'Rule');
  await app.button('Embers').click();
  await expect(page.getByTestId('rule')).toHaveText('Embers');
  await app.button('Remove Embers').click();
  await expect(app.button('Embers')).toHaveCount(0);
  await expect(page.getByTestId('rule')).toHaveText('Embers');
});

test('a click on a Hensel picture changes the rule', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.menu('Board', 'Rule');
  await page.getByText('Birth by arrangement').click();
  await app.button('Birth with 3q').click();
  await app.button('Birth with 2c').click();
  await expect(page.getByTestId('rule')).toHaveText('B2c3-q/S23');
  await expectAccessible(page, 'the Hensel pictures');
});

test('Larger than Life runs, and says what it cannot do', async ({ app, page }) => {
  // Life in Larger than Life's notation, so the R-pentomino's published end applies.
  await app.visit('x = 3, y = 3, rule = R1,C0,M0,S2..3,B3..3,NM\nb2o$2o$bo!');
  await app.goTo('1103');
  await app.expectState(1103, 116);
  await page.getByRole('navigation').getByRole('button', { name: 'Analyse' }).click();
  await expect(page.getByRole('menuitem', { name: /^Census/ })).toBeDisabled();
  await app.press('Escape');
  await app.menu('Board', 'Edges');
  await expect(app.dialog.getByRole('button', { disabled: true })).toHaveText([
    /Klein/,
    /Cross/,
    /Sphere/,
  ]);
  await expect(app.dialog).toContainText('Larger than Life runs on the plane');
});

test('a flip under a rule without that symmetry says so', async ({ app }) => {
  await app.visit('x = 2, y = 1, rule = JvN29\nIJ!');
  await app.press('Control+a', 'x');
  await expect(app.notice).toContainText('JvN29');
});

test('the envelope shows where a blinker has been', async ({ app }) => {
  await app.visitBoard(['3,4', '4,4', '5,4']);
  await app.press('n');
  await app.menu('View', 'Envelope');
  await app.expectCells(['3,4', '4,4', '5,4', '4,3', '4,5']);
  await app.expectState(1, 3);
  await app.press('b');
  await app.expectCells(['3,4', '4,4', '5,4']);
});
