import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { bodyOf, boardRle, GLIDER, GLIDER_RLE } from './support/boards';
import { livePatch } from './support/canvas';
import { expectAutosaved } from './support/storage';
import { expect, test } from './support/test';
import { pasteText } from './support/transfers';
import { Workbench } from './support/workbench';

const POST = readFileSync('fixtures/notes/post.rle', 'utf8');

const labelsOf = (page: Page) => page.getByTestId('label');
const cardOf = (page: Page) => page.getByRole('note', { name: 'About this pattern' });

async function middleOf(page: Page, text: string) {
  const { x, y, width, height } = (await labelsOf(page).filter({ hasText: text }).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectLabelAt(app: Workbench, text: string, column: number, row: number) {
  const cell = await app.pointOf(column, row);
  const distance = async () => {
    const { x, y } = await middleOf(app.page, text);
    return Math.hypot(x - cell.x, y - cell.y);
  };
  await expect.poll(distance).toBeLessThan(3);
}

test('a labelled LifeHistory post goes through paste, edit, link, reload and save with nothing lost', async ({
  app,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.visit();
  await pasteText(page, `Look at this:\n[code]${POST}[/code]\nAny use?`);
  await expect(cardOf(page)).toContainText(/Eater at work.*A\. Regular.*<b>and is gone<\/b>/);
  await expect(labelsOf(page)).toHaveText(['input', 'eater\n#1']);
  await app.expectState(0, 12);

  // ZOOM 16, and the first label is on the cell (1, -2).
  const input = await middleOf(page, 'input');
  const cell = (x: number, y: number) => [input.x + 16 * (x - 1), input.y + 16 * (y + 2)] as const;
  await page.mouse.click(...cell(-2, 1));
  await app.expectState(0, 13);
  await app.button('Label').click();
  await page.mouse.move(...cell(1, -2));
  await page.mouse.down();
  await page.mouse.move(...cell(4, -3), { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(...cell(-4, 6));
  await app.confirm('Add', { Text: 'my <i>spark</i>' });
  await app.menu('File', 'Notes');
  await app.confirm('Save', { Author: 'A. Regular and me' });

  const expected = {
    comments: [
      ...POST.replace('LABEL 1 -2', 'LABEL 4 -3')
        .replace('Regular', 'Regular and me')
        .match(/^#.*/gm)!,
      '#C [[ LABEL -4 6 16 "my <i>spark</i>" ]]',
    ],
    body: '3.C$A3.C$2.3C$5.B$6.B$7.B$8.D2$10.2A$10.A.A$12.A$12.2A!',
  };
  const expectWhole = async (each: Workbench) => {
    await expect(labelsOf(each.page)).toHaveText(['input', 'eater\n#1', 'my <i>spark</i>']);
    const saved = await each.savedRle();
    expect(saved.match(/^#.*/gm)).toEqual(['#CXRLE Pos=-2,0', ...expected.comments]);
    expect(saved).toContain('rule = LifeHistory');
    expect(bodyOf(saved)).toBe(expected.body);
    return saved;
  };
  await app.menu('File', 'Share');
  await expect(app.dialog.getByRole('status')).toHaveText('Link copied to the clipboard.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await app.press('Escape');
  await expectAutosaved(page, 'Generation 0, 13 cells');
  await page.reload();
  await expectWhole(app);

  const clean = await browser.newContext({ serviceWorkers: 'block' });
  const visitor = new Workbench(await clean.newPage());
  await visitor.page.goto(link);
  await expect(cardOf(visitor.page)).toContainText('A. Regular and me');
  await visitor.page.reload();
  await expectWhole(visitor);
  await visitor.menu('File', 'Save');
  await visitor.button('Macrocell').click();
  const { content } = await visitor.downloaded(() => visitor.confirm('Save'));
  await visitor.menu('Edit', 'Clear');
  await expect(labelsOf(visitor.page)).toHaveCount(0);
  await visitor.openFile(content, 'post.mc');
  await expectWhole(visitor);
  await clean.close();
});

test('a script sets the camera and the speed, and loops until that is switched off', async ({
  app,
  page,
}) => {
  await app.visit('#C [[ ZOOM 20 X 5 Y -3 GPS 20 STEP 4 LOOP 12 ]]\nx = 2, y = 2\n2o$2o!');
  const block = await livePatch(page, ({ width }) => Math.abs(width - 40) < 3);
  const board = (await app.board.boundingBox())!;
  expect(Math.abs(block.x + 20 - (board.x + board.width / 2 - 100))).toBeLessThan(3);
  expect(Math.abs(block.y + 20 - (board.y + board.height / 2 + 60))).toBeLessThan(3);
  const speed = page.getByRole('slider', { name: 'Speed' });
  await expect(speed).toHaveAttribute('aria-valuetext', '80 a second');

  await app.button('Start').click();
  const seen: number[] = [];
  const loops = () => seen.filter((generation, at) => generation < seen[at - 1]).length;
  await expect
    .poll(async () => seen.push(await app.count('generation')) && loops(), { intervals: [20] })
    .toBeGreaterThan(2);
  expect(Math.max(...seen)).toBeLessThan(12);
  await app.menu('Simulation', 'Run options', 'Loop');
  await expect.poll(() => app.count('generation')).toBeGreaterThan(12);

  await app.openFile(GLIDER_RLE);
  await expect(speed).not.toHaveAttribute('aria-valuetext', '80 a second');
});

test('a broken script is reported and kept, and the pattern opens', async ({ app, page }) => {
  const script = '#C [[ LABEL 1 x 4 "bad" LABEL 1 1 4 "good" GPS fast';
  await app.visit(`${script}\n${GLIDER_RLE}`);
  await app.expectState(0, 5);
  await expect(app.notice).toContainText('has no ]] to close it, and there are 2 more faults');
  await expect(labelsOf(page)).toHaveText(['good']);
  expect(await app.savedRle()).toContain(script);
});

test('the keyboard adds, moves, edits and deletes a label, and undoes each', async ({
  app,
  page,
}) => {
  await app.visitBoard(GLIDER);
  await app.press('t', 'ArrowRight', 'Enter');
  await expect(app.dialog).toBeVisible();
  await page.keyboard.type('one');
  await app.press('Enter');
  await expectLabelAt(app, 'one', 6, 5);
  await app.board.focus();
  await app.press('Tab');
  await expect(app.button('one')).toBeFocused();
  await app.press('ArrowDown', 'ArrowDown', 'ArrowLeft');
  await expectLabelAt(app, 'one', 5, 7);
  await app.press('Enter');
  await expectAccessible(page);
  await app.confirm('Save', { Text: 'two' });
  await expect(app.button('two')).toBeFocused();
  await expectAccessible(page);
  await app.press('Delete');
  await expect(labelsOf(page)).toHaveCount(0);
  await expect(app.board).toBeFocused();
  await app.press('Control+z');
  await expect(labelsOf(page)).toHaveText(['two']);
  await app.press('Control+z', 'Control+z');
  await expectLabelAt(app, 'one', 6, 7);

  // Other tools draw beneath a label.
  await app.press('d');
  await app.clickCell(6, 7);
  await app.expectCells([...GLIDER, '6,7']);
});

test('notes are edited and undone, and a refusal loses nothing that was typed', async ({
  app,
  page,
}) => {
  await app.visit(POST);
  await expect(cardOf(page)).toBeVisible();
  await expectAccessible(page);
  await app.menu('File', 'Notes');
  await expectAccessible(page);
  await app.dialog.getByRole('textbox', { name: 'Description' }).fill('Try [[ LOOP 5 ]]\nsome day');
  await app.dialog.getByRole('textbox', { name: 'Name' }).fill('x'.repeat(1001));
  await app.button('Save').click();
  await expect(app.dialog.getByRole('alert')).toContainText('limit of 1,000 characters');
  await app.confirm('Save', { Name: 'Mine' });
  await app.menu('File', 'Pattern info');
  const info = page.getByRole('region', { name: 'Pattern info' });
  await expect(info).toContainText(/Mine.*Try \[\[ LOOP 5 \]\]\s+some day.*input/s);
  await expectAccessible(page);
  await app.button('Undo').click();
  await expect(info).toContainText(/Eater at work.*is gone/s);
});

test('labels are in exported pictures, as text', async ({ app }) => {
  const exported = async (format: string) => {
    await app.menu('File', 'Export');
    await app.button(format).click();
    return (await app.downloaded(() => app.confirm('Export'))).content;
  };
  await app.visitBoard([]);
  const plain = await exported('PNG');
  await app.menu('Edit', 'Tool', 'Add label');
  await app.confirm('Add', { Text: '</text><script>&' });
  expect((await exported('PNG')).length).toBeGreaterThan(plain.length + 500);
  const svg = String(await exported('SVG'));
  expect(svg).toContain('>&#60;/text&#62;&#60;script&#62;&#38;</text>');
  expect(svg).not.toContain('<script');
});

test('a lone board keeps its script’s speed across a reload', async ({ app, page }) => {
  await app.visit();
  await app.openFile('#C [[ GPS 10 ]]\nx = 3, y = 1\n3o!');
  await expectAutosaved(page, 'Generation 0, 3 cells');
  await page.reload();
  await app.expectState(0, 3);
  const speed = page.getByRole('slider', { name: 'Speed' });
  await expect(speed).toHaveAttribute('aria-valuetext', '10 a second');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a finger adds, moves and deletes a label', async ({ app, page, context }) => {
    await app.visit(boardRle([]));
    await app.openMenu('Edit');
    for (const name of ['Tool', 'Label']) await app.item(name).tap();
    const [from, to] = [await app.pointOf(3, 4), await app.pointOf(6, 8)];
    await page.touchscreen.tap(from.x, from.y);
    await app.confirm('Add', { Text: 'here' });
    await expectLabelAt(app, 'here', 3, 4);
    const session = await context.newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectLabelAt(app, 'here', 6, 8);
    await page.touchscreen.tap(to.x, to.y);
    await app.confirm('Delete');
    await expect(labelsOf(page)).toHaveCount(0);
  });

  test('the tap that opens a label’s dialog does not also close it', async ({ app, page }) => {
    await app.visit(boardRle([]));
    await app.openMenu('Edit');
    for (const name of ['Tool', 'Label']) await app.item(name).tap();
    // The second time the dialog's code is there, so it opens within the tap.
    for (const column of [1, 7]) {
      const { x, y } = await app.pointOf(column, 9);
      await page.touchscreen.tap(x, y);
      await app.confirm('Add', { Text: `at ${column}` });
      await expectLabelAt(app, `at ${column}`, column, 9);
    }
  });
});
