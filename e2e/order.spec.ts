import { bodyOf, GLIDER, GLIDER_RLE, universeOf } from './support/boards';
import { expect, test } from './support/test';
import { dropFile, pasteText } from './support/transfers';

test('Clear and a new rule hold when they come during a slow fill', async ({ app, page }) => {
  const startFill = async () => {
    await app.menu('Board', 'Random');
    await app.confirm('Fill');
    await expect(page.getByRole('progressbar')).toBeVisible();
  };
  await app.visit('x = 1, y = 1, rule = B3/S23:T20000,20000\no!');
  await startFill();
  await app.menu('Edit', 'Clear');
  await app.press('n');
  await app.expectState(1, 0);

  await startFill();
  await app.applyRule('HighLife');
  await expect(page.getByRole('banner')).toContainText('Random, seed');
  await expect(page.getByTestId('rule')).toHaveText('B36/S23');
});

test('keys and a click wait for a large file', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  const { x, y } = await app.pointOf(0, 0);
  // Rows of blocks, which never change, to the right of the cell that is clicked.
  const row = `${'2o2b'.repeat(1000)}$`;
  await dropFile(page, 'x = 0, y = 0\n', `${row}${row}2$\n`, 1000);
  await app.press('n', 'n', 'n');
  await page.mouse.click(x, y);
  await app.expectState(3, 4_000_001);
});

test('keys that depend on the selection need no pause between them', async ({ app, page }) => {
  await app.visit(GLIDER_RLE);
  await app.board.focus();
  await page.evaluate(() => {
    const keys = ['a', 'ArrowRight', 'ArrowRight', 'x', 'Escape', ' ', ' ', 'n'];
    for (const key of keys) {
      const press = { key, ctrlKey: key === 'a', bubbles: true, cancelable: true };
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', press));
    }
  });
  await expect.poll(() => app.count('generation')).toBeGreaterThan(0);
  await app.press('r');
  await app.expectState(0, 5);
  const saved = await app.savedRle();
  expect([saved.includes('Pos=2,0'), bodyOf(saved)]).toEqual([true, 'bo$o$3o!']);
});

test('Paste has what was cut when the browser keeps the clipboard closed', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.write = () => Promise.reject(new Error('Not allowed'));
    document.execCommand = () => false;
  });
  await app.visitBoard(GLIDER);
  await app.press('Control+a', 'Control+x');
  await expect(app.notice).toContainText('Paste still has the cells');
  await pasteText(page, 'xs4_33');
  await expect(page.getByRole('group', { name: 'Pasting' })).toBeVisible();
  await app.clickCell(5, 5);
  await app.expectState(0, 5);
});

test('Save writes a file that was dropped while it was open', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.menu('File', 'Save');
  await dropFile(page, '3o!');
  await app.expectState(0, 3);
  const { content } = await app.downloaded(() => app.confirm('Save'));
  expect(Number(universeOf(String(content)).pattern.root?.population)).toBe(3);
});

test('a pasted file opens, and two dropped files get a tab each', async ({ app }) => {
  const give = (type: 'paste' | 'drop', ...texts: string[]) =>
    app.board.evaluate(
      (board, [type, texts]) => {
        const data = new DataTransfer();
        texts.forEach((text, at) => data.items.add(new File([text], `${at + 1}.rle`)));
        const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
        board.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init));
      },
      [type, texts] as const,
    );
  await app.visit();
  await give('paste', '3o!');
  await app.expectState(0, 3);
  await give('drop', '4o!', '7o!');
  await expect(app.tabs).toHaveCount(3);
  await app.showTab('2');
  await app.expectState(0, 7);
});
