import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { BLINKER, boardRle, evolved, GLIDER, GLIDER_RLE } from './support/boards';
import { livePatch } from './support/canvas';
import { expectAutosaved, plantRecord, storedRecords } from './support/storage';
import { named, visitThree } from './support/tabs';
import { expect, test } from './support/test';
import { dropFiles } from './support/transfers';
import { Workbench } from './support/workbench';
import { workersNamed } from './support/workers';

const speedOf = (app: Workbench) => app.page.getByRole('slider', { name: 'Speed' });

test('tabs take turns with one painter, which shows each its own cells', async ({ app, page }) => {
  await visitThree(app);
  await app.showTab('Blinker');
  await app.expectCells(BLINKER);
  expect(await workersNamed(page, 'painter')).toHaveLength(1);
});

test('a duplicate has its own cells, rule, speed and undo', async ({ app, page }) => {
  await app.visit(named('Glider', boardRle(GLIDER)));
  await app.press('n');
  await expect(app.tabs).toHaveCount(0);
  const alone = await app.board.boundingBox();
  await app.menu('File', 'Duplicate');
  await expect(app.tabs).toHaveText(['Glider', 'Glider (2)']);
  await app.expectCells(evolved(GLIDER, 1));
  await expect(app.button('Undo')).toBeDisabled();
  await app.clickCell(8, 8);
  await app.press('-');
  await app.applyRule('HighLife');
  await expectAccessible(page);

  await app.showTab('Glider');
  await app.expectState(1, 5);
  await expect(page.getByTestId('rule')).toHaveText('B3/S23');
  await expect(speedOf(app)).toHaveAttribute('aria-valuetext', '30 a second');
  await expect(app.button('Undo')).toBeDisabled();

  await app.showTab('Glider (2)');
  await app.expectCells([...evolved(GLIDER, 1), '8,8']);
  await expect(speedOf(app)).not.toHaveAttribute('aria-valuetext', '30 a second');
  await app.button('Reset').click();
  await app.expectCells(GLIDER);

  await app.button('Close Glider (2)').click();
  await expect(app.tabs).toHaveCount(0);
  expect((await app.board.boundingBox())?.y).toBe(alone?.y);
  await expect.poll(async () => (await workersNamed(page, 'life')).length).toBe(1);
});

test('New, Open and the library open in a new tab', async ({ app, page }) => {
  await app.visit(named('First', boardRle(GLIDER, 10, 'B36/S23')));
  await app.menu('File', 'New');
  await app.dialog.getByRole('checkbox', { name: 'In a new tab' }).check();
  await app.confirm('Create', { Width: '12', Height: '14' });
  await expect(page.getByTestId('size')).toHaveText('12 × 14 torus');
  await expect(page.getByTestId('rule')).toHaveText('B36/S23');

  const chooser = page.waitForEvent('filechooser');
  await app.menu('File', 'Tabs', 'Open in a new tab');
  await (await chooser).setFiles({ name: '<b>.rle', mimeType: '', buffer: Buffer.from('3o!') });
  await app.expectState(0, 3);

  await app.menu('Patterns', 'Library');
  await page.getByLabel('Search patterns').fill('beehive');
  await app.button('New tab with Beehive').click();
  await app.expectState(0, 6);
  await expect(page.getByLabel('Search patterns')).toHaveValue('beehive');
  await app.button('New tab').click();
  await app.expectState(0, 0);
  await app.button('Open Beehive').click();
  await expect(app.tabs).toHaveText(['First', 'Unnamed board', '<b>', 'Beehive', 'Beehive (2)']);
});

const STILL_RULE = '@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n';
const STILL_PATTERN = 'x = 2, y = 1, rule = Still\nAB!';

test('dropped files each open, with their rule, and a bad one is named', async ({ app, page }) => {
  await app.visit(named('Mine', GLIDER_RLE));
  await dropFiles(page, {
    'bad.rle': 'Dear Ada',
    'one.rle': STILL_PATTERN,
    'STILL.RULE': STILL_RULE,
    'two.rle': named('Second', '4o!'),
  });
  await expect(app.notice).toContainText('"bad.rle" was not opened');
  await expect(app.tabs).toHaveText(['Mine', 'one', 'Second']);
  await expect(page.getByTestId('rule')).toHaveText('Still');
  await app.expectState(0, 2);
});

test('one pattern dropped with its rule opens in place', async ({ app, page }) => {
  await app.visit();
  await dropFiles(page, { 'one.rle': STILL_PATTERN, 'Still.rule': STILL_RULE });
  await expect(page.getByTestId('rule')).toHaveText('Still');
  await expect(app.tabs).toHaveCount(0);
});

test('the twenty-first tab is refused', async ({ app, page }) => {
  await app.visit();
  await dropFiles(page, Object.fromEntries([...Array(21).keys()].map((at) => [`${at}.rle`, 'o!'])));
  await expect(app.notice).toContainText('20 tabs are the limit, so this left out 2 files', {
    timeout: 120_000,
  });
  await app.menu('File', 'Duplicate');
  await expect(app.notice).toContainText('Close one first');
  await expect(app.tabs).toHaveCount(20);
});

test('tabs come back after a reload, in order and at their speeds', async ({ app, page }) => {
  await visitThree(app);
  await app.showTab('Blinker');
  await app.clickCell(0, 0);
  await app.press('+');
  await expect(speedOf(app)).not.toHaveAttribute('aria-valuetext', '30 a second');
  const faster = await speedOf(app).getAttribute('aria-valuetext');
  await expectAutosaved(page, 'Generation 0, 4 cells, B3/S23, 10');
  await expect.poll(async () => (await storedRecords(page)).length).toBe(3);
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(app.tabs).toHaveText(['Glider', 'Blinker', 'Block']);
    await expect(app.tab('Blinker')).toHaveAttribute('aria-selected', 'true');
    await app.expectCells([...BLINKER, '0,0']);
    await expect(speedOf(app)).toHaveAttribute('aria-valuetext', faster!);
  }
  await app.showTab('Glider');
  await app.expectCells(GLIDER);
  await expect(speedOf(app)).toHaveAttribute('aria-valuetext', '30 a second');
  // This one has never been on show, and is fitted now.
  await app.showTab('Block');
  await livePatch(page, ({ width }) => width > 20);
  expect(await storedRecords(page)).toHaveLength(3);
});

test('the keyboard moves between tabs and closes them', async ({ app }) => {
  await visitThree(app);
  await app.board.focus();
  await app.press('o');
  await app.expectCells(BLINKER);
  await expect(app.board).toBeFocused();
  await app.tab('Blinker').focus();
  await app.press('ArrowRight', 'ArrowRight');
  await expect(app.tab('Glider')).toBeFocused();
  await app.expectCells(GLIDER);
  await app.press('End', 'Delete');
  await expect(app.tabs).toHaveText(['Glider', 'Blinker']);
});

test('panels follow the active tab, and cells paste across tabs', async ({ app, page }) => {
  await visitThree(app);
  await app.menu('Analyse', 'Identify');
  const identify = page.getByRole('region', { name: 'Identify' });
  await expect(identify).toContainText('xq4_153');
  await app.showTab('Block');
  await expect(identify).toContainText('xs4_33');
  await app.applyRule('HighLife');
  await app.menu('Board', 'Rule');
  const rule = page.getByRole('region', { name: 'Rule' }).getByRole('textbox').first();
  await expect(rule).toHaveValue('B36/S23');
  await app.showTab('Glider');
  await expect(rule).toHaveValue('B3/S23');

  await app.menu('Edit', 'Copy');
  await expect(app.notice).toBeVisible();
  await app.showTab('Blinker');
  await app.menu('Edit', 'Paste');
  await expect(app.board).toHaveAttribute('data-tool', 'paste');
  await app.clickCell(2, 2);
  await app.expectState(0, 8);
});

test('a paste waits for a slow copy in another tab', async ({ app, page }) => {
  await visitThree(app);
  const [worker] = await workersNamed(page, 'life');
  await app.board.focus();
  // The worker is busy for the next two seconds, as it would be with a large copy.
  await worker.evaluate(() => {
    setTimeout(() => {
      for (const end = performance.now() + 2000; performance.now() < end;);
    });
  });
  await app.press('ControlOrMeta+c', 'o');
  await expect(app.tab('Blinker')).toHaveAttribute('aria-selected', 'true');
  await app.press('ControlOrMeta+v');
  await expect(app.board).toHaveAttribute('data-tool', 'paste');
  await app.clickCell(2, 2);
  await app.expectState(0, 8);
});

test('the palette, the inspector and the chart follow the active tab', async ({ app, page }) => {
  await visitThree(app);
  await dropFiles(page, { 'Wire.rle': 'x = 2, y = 1, rule = WireWorld\nAC!', 'Dot.rle': 'o!' });
  await expect(app.tabs).toHaveCount(5);
  const palette = page.locator('lw-state-palette');
  await expect(palette).toBeVisible();
  await app.showTab('Blinker');
  await expect(palette).toHaveCount(0);

  await app.menu('View', 'Cell inspector');
  const inspect = async () => {
    const { x, y } = await app.pointOf(6, 5);
    await page.mouse.move(x, y);
    return page.locator('lw-inspector').textContent();
  };
  await expect.poll(inspect).toMatch(/2 live neighbours/);
  await app.showTab('Glider');
  await expect.poll(inspect).toMatch(/(0|no) live neighbours/);

  await app.goTo('77');
  await app.menu('Analyse', 'Population chart');
  const chart = page.getByRole('region', { name: 'Population chart' });
  await expect(chart).toContainText('77');
  await app.showTab('Blinker');
  await app.goTo('41');
  await expect(chart).toContainText('41');
  await expect(chart).not.toContainText('77');
});

test('a tab runs on in the background, and a paused one gets no message', async ({ app, page }) => {
  await visitThree(app);
  await app.button('Start').click();
  await app.showTab('Block');
  await expect(app.tab('Glider')).toHaveAttribute('aria-description', 'Running');
  await expect.poll(async () => (await storedRecords(page)).length).toBe(3);
  const [, blinker] = await workersNamed(page, 'life');
  await blinker.evaluate(() => {
    const heard: string[] = ((self as { heard?: string[] }).heard = []);
    addEventListener('message', ({ data }) => heard.push(data.path));
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
      heard.push('its own scheduler');
      post.call(this, message);
    };
  });
  const listen = () => blinker.evaluate(() => (self as { heard?: string[] }).heard!.splice(0));
  await expectAutosaved(page, 'Generation \\d{2,}, 5 cells');
  await listen();
  await expectAutosaved(page, 'Generation ([2-9]\\d\\d|\\d{4,}), 5 cells');
  expect(await listen()).toEqual([]);
  await app.expectState(0, 4);
  await app.showTab('Blinker');
  await app.expectCells(BLINKER);
  expect(await listen()).not.toEqual([]);
});

test('tabs share one memory limit', async ({ app, page }) => {
  await app.visit();
  await app.menu('File', 'Settings');
  await app.confirm('Apply', { 'Engine memory in MB': '20' });
  // Two generations of 49 million cells are 12 MB.
  const large = named('Large', 'x = 1, y = 1, rule = B3/S23:T7000,7000\no!');
  await app.openFile(large);
  await expect(page.getByTestId('size')).toContainText('7,000');
  await app.menu('File', 'Duplicate');
  await expect(app.notice).toContainText('that the other tabs leave');
  await expect(app.tabs).toHaveCount(0);

  await app.menu('Patterns', 'Library');
  await app.button('New tab with Block').click();
  await app.expectState(0, 4);
  await app.button('Close Large').click();
  await expect(app.tabs).toHaveCount(0);
  await app.openFile(large);
  await expect(page.getByTestId('size')).toContainText('7,000');
});

test('a worker that dies leaves the other tabs alone', async ({ app, page }) => {
  await visitThree(app);
  await app.showTab('Blinker');
  await app.clickCell(0, 0);
  await app.button('Start').click();
  await expect.poll(async () => (await storedRecords(page)).length).toBe(3);
  const [glider] = await workersNamed(page, 'life');
  await glider.evaluate(() => self.close()).catch(() => undefined);
  await expect(page.getByRole('alert')).toContainText('The engine of "Glider" stopped');

  const before = await app.count('generation');
  await expect.poll(() => app.count('generation')).toBeGreaterThan(before + 5);
  await app.button('Pause').click();
  await app.button('Undo').click();
  await app.expectState(0, 3);
  await app.showTab('Glider');
  await app.button('Next').click();
  await app.expectCells(evolved(GLIDER, 1));
  await expect(app.tabs).toHaveText(['Glider', 'Blinker', 'Block']);
});

test('two windows with the same tabs keep their own work', async ({ app, page, context }) => {
  await visitThree(app);
  await app.clickCell(0, 0);
  await expectAutosaved(page, 'Generation 0, 6 cells');
  await expect.poll(async () => (await storedRecords(page)).length).toBe(3);
  const [copy] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open(location.href)),
  ]);
  const other = new Workbench(copy);
  await expect(other.tabs).toHaveText(['Glider', 'Blinker', 'Block']);
  await other.showTab('Blinker');
  await other.drag([0, 0], [9, 0]);
  await expectAutosaved(copy, 'Generation 0, 13 cells');
  await other.button('Close Glider').click();
  await expect(other.tabs).toHaveCount(2);

  await page.bringToFront();
  await page.reload();
  await app.expectCells([...GLIDER, '0,0']);
  await app.showTab('Blinker');
  await app.expectCells(BLINKER);
  await copy.bringToFront();
  await copy.reload();
  await expect(other.tabs).toHaveText(['Blinker', 'Block']);
  await other.expectState(0, 13);
});

test('boards of both versions come back in the tabs that version 2 stored', async ({
  app,
  page,
}) => {
  const stored = (path: string) => readFileSync(`fixtures/stored/${path}`);
  const [v1, v2] = ['v1', 'v2'].map((at) => JSON.parse(String(stored(`${at}/records.json`))).board);
  await plantRecord(page, 'boards', { ...v2, id: '7-8-9' }, [...stored('v2/board.bin')]);
  await plantRecord(page, 'boards', { ...v1, packed: [...stored('v1/board.bin')] });
  await page.evaluate(
    (tabs) => sessionStorage.setItem('life-workbench.tabs', tabs),
    String(stored('v2/tabs.json')),
  );
  await app.visit();
  await expect(app.tabs).toHaveText([v1.name, v2.name]);
  await app.showTab(v1.name);
  await app.expectCells(['13,9', '14,10', '12,11', '13,11', '14,11']);
  await expect(speedOf(app)).toHaveAttribute('aria-valuetext', '5 a second');
  await app.menu('File', 'Duplicate');
  await expect(app.tabs).toHaveCount(3);
  await app.expectState(8, 5);
});

test('an embed has no tabs', async ({ app, page }) => {
  await visitThree(app);
  await page.goto(`./?embed#pattern=${encodeURIComponent(GLIDER_RLE)}`);
  await app.expectState(0, 5);
  await dropFiles(page, { 'one.rle': '2o!', 'two.rle': '3o!' });
  await expect(app.notice).toContainText('left out "two.rle"');
  await app.expectState(0, 2);
  await expect(app.tabs).toHaveCount(0);
});
