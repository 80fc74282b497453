import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BLINKER, boardRle, bodyOf, GLIDER, GLIDER_RLE } from './support/boards';
import { expect, test } from './support/test';
import { dropFile, pasteText } from './support/transfers';

test('a file opens from the menu, paused, with its rule and edges', async ({ app, page }) => {
  await app.visit();
  await app.button('Start').click();
  await app.openFile(boardRle(GLIDER, 12, 'B36/S23', 'P'));
  await expect(page.getByTestId('size')).toHaveText('12 × 12 dead edges');
  await expect(page.getByTestId('rule')).toHaveText('B36/S23');
  await expect(app.button('Start')).toBeVisible();
  await app.expectCells(GLIDER);
});

test('a dropped file without edges opens on the plane', async ({ app, page }) => {
  await app.visitBoard(BLINKER);
  await dropFile(page, GLIDER_RLE);
  await app.expectState(0, 5);
  await expect(page.getByTestId('size')).toHaveText('Unbounded');
  await expect(page.getByText('Drop the file')).toHaveCount(0);
});

test('pasted text opens on request, or at once if it needs another rule', async ({ app, page }) => {
  await app.visitBoard(BLINKER);
  await pasteText(page, `Look at this:\n\`\`\`\n${GLIDER_RLE}\n\`\`\``);
  await app.button('Open on its own').click();
  await expect(page.getByTestId('size')).toHaveText('Unbounded');
  await app.expectState(0, 5);
  await pasteText(page, 'x = 2, y = 1, rule = B2/S\n2o!');
  await expect(page.getByTestId('rule')).toHaveText('B2/S');
  await expect(app.notice).toContainText('Undo brings your board back');
});

test('the format is found from the content, whatever the name or encoding', async ({ app }) => {
  await app.visit();
  for (const [population, content] of [
    [2, Buffer.from('!Name: Pair\r\nOO\r\n')],
    [3, Buffer.from('#Life 1.06\n0 0\n1 0\n-4 7\n')],
    [4, Buffer.from('xs4_33')],
    [5, gzipSync(GLIDER_RLE)],
    [6, Buffer.from('\ufeffx = 6, y = 1\n6o!', 'utf16le')],
    [7, Buffer.from('[M2]\n#R B3/S23\n*******$\n4 0 0 0 1\n')],
  ] as const) {
    await app.openFile(content, 'anything.txt');
    await app.expectState(0, population);
  }
});

test('a saved file has the edges, the generation and the description', async ({ app, page }) => {
  const name = '<b>Bold</b> & plain';
  await app.visit();
  await app.openFile(`#N ${name}\n#O Ada\n#C <img src=x>\n${boardRle(BLINKER)}`);
  await app.expectCells(BLINKER);
  await app.press('n');
  await app.expectState(1);
  await app.menu('File', 'Pattern info');
  const info = page.getByRole('region', { name: 'Pattern info' });
  for (const text of [name, 'Ada', '<img src=x>']) await expect(info).toContainText(text);

  await app.press('Control+s');
  const saved = await app.downloaded(() => app.confirm('Save'));
  expect(saved.name).toMatch(/^[^<>/&]+\.rle$/);
  const text = String(saved.content);
  for (const part of [`#N ${name}`, '#O Ada', '#C <img src=x>', 'Gen=1', 'B3/S23:T10,10']) {
    expect(text).toContain(part);
  }
  expect(bodyOf(text)).toBe('o$o$o!');
});

test('a format that cannot hold everything says so first', async ({ app }) => {
  await app.visitBoard(BLINKER, 10, 'B36/S23');
  await app.menu('File', 'Save');
  await app.button('Plaintext').click();
  await expect(app.dialog.getByRole('alert')).toContainText('cannot hold the edges');
  const { name, content } = await app.downloaded(() => app.confirm('Save anyway'));
  expect(name).toBe('pattern.cells');
  expect(String(content)).toMatch(/^OOO$/m);
});

test('a bad file is refused with its cause, and the board stays', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.press('n', 'n', 'n', 'n');
  await app.expectState(4);
  const before = await app.savedRle();
  for (const [content, cause] of [
    ['x = 3, y = 3\nbo$\n2b?o$3o!', /line 3/i],
    ['x = 1, y = 1, rule = Banks-I\nA!', /Banks-I\.rule/],
    ['x = 1, y = 1\n99999999999999o!', /limit|500/],
    [readFileSync('fixtures/cases/refused/forward-reference.mc'), /node/],
    [readFileSync('fixtures/cases/refused/shopping-list.txt'), /not recognised/],
    ['', /empty/],
  ] as const) {
    await app.openFile(content, 'bad.rle');
    await expect(app.notice).toContainText(cause);
    await expect(app.notice).toContainText('"bad.rle" was not opened');
  }
  await pasteText(page, 'Dear Ada, how are you?');
  await expect(app.notice).toContainText('Dear Ada');
  await app.press('Escape');
  await expect(app.notice).toHaveCount(0);
  expect(await app.savedRle()).toBe(before);
});

test('reading a large file shows progress, and Cancel keeps the board', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  // Watched from inside the page, since a quick machine could finish before a click from outside.
  const cancelled = page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        new MutationObserver(() => {
          const row = document.querySelector('lw-progress');
          row?.querySelector('button')?.click();
          if (row) resolve(row.textContent);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await dropFile(page, 'x = 10000, y = 12000\n', `${'ob'.repeat(5000)}$\n`, 12_000);
  expect(await cancelled).toContain('Reading the pattern');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await app.press('n');
  await app.expectState(1, 5);
  await expect(app.notice).toHaveCount(0);
});
