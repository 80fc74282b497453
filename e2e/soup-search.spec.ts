import type { Locator } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import { Workbench } from './support/workbench';

const SOUPS: { census: Record<string, number> }[] = JSON.parse(
  readFileSync('fixtures/soups/first-300.json', 'utf8'),
);

async function open(app: Workbench): Promise<Locator> {
  await app.menu('Analyse', 'Search soups');
  return app.page.getByRole('region', { name: 'Search soups' });
}

async function start(app: Workbench, fields: Record<string, string>): Promise<Locator> {
  const panel = await open(app);
  for (const [name, value] of Object.entries(fields)) {
    await panel.getByRole('textbox', { name }).fill(value);
  }
  await app.button('Start search').click();
  return panel;
}

const soupsIn = async (panel: Locator) =>
  Number(await panel.getByTestId('soups').getAttribute('data-value'));

async function pause(app: Workbench, panel: Locator): Promise<number> {
  await expect.poll(() => soupsIn(panel)).toBeGreaterThan(0);
  await app.button('Pause search').click();
  await expect(panel.getByRole('status')).toHaveText('Paused');
  return soupsIn(panel);
}

async function exportAs(app: Workbench, format: string): Promise<void> {
  await app.button('Export').click();
  await app.item(format).click();
}

test('counts 300 soups as apgsearch does, the rarest first, and exports them', async ({ app }) => {
  const total: Record<string, number> = {};
  for (const [code, count] of SOUPS.flatMap(({ census }) => Object.entries(census))) {
    total[code] = (total[code] ?? 0) + count;
  }
  await app.visit();
  const panel = await start(app, { 'Seed prefix': 'k_anchors', 'Number of soups': '300' });
  await expect(panel.getByRole('status')).toHaveText('Finished');
  await expect(panel.getByRole('cell')).toHaveText(
    Object.values(total)
      .sort((a, b) => a - b)
      .map((count) => count.toLocaleString('en-US')),
  );
  await expect(panel.locator('lw-thumbnail path').last()).toHaveAttribute('d', /M/);

  const json = await app.downloaded(() => exportAs(app, 'JSON'));
  const { soups, objects } = JSON.parse(String(json.content));
  const counts = objects.map((row: { apgcode: string; count: number }) => [row.apgcode, row.count]);
  expect([soups, Object.fromEntries(counts)]).toEqual([300, total]);
  const csv = await app.downloaded(() => exportAs(app, 'CSV'));
  expect(String(csv.content)).toContain(`xs4_33,Block,${total['xs4_33']},k_anchors1 `);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`a click opens a soup, and another runs it, in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.visit();
    const panel = await start(app, { 'Seed prefix': 'k_anchors', 'Number of soups': '2' });
    const pond = panel.getByRole('button', { name: /^Pond/ });
    await pond.click();
    await expect(page.getByRole('banner')).toContainText('Soup k_anchors0');
    await app.expectState(0);
    await pond.press('Enter');
    // Five beehives and a pond.
    await expect(page.getByTestId('population')).toHaveAttribute('data-value', '38');
    await expect.poll(() => markedPixels(app)).toBeGreaterThan(8 * 100);
    await expect(page.getByRole('note', { name: 'About this pattern' })).toHaveCount(0);
    await expectAccessible(page);
    await app.button('New search').click();
    await expect(panel.getByRole('list', { name: 'Earlier searches' })).toContainText('2 soups');
    await expectAccessible(page);
  });
}

/** Marked cells are the only ones with much more red than green. */
function markedPixels(app: Workbench): Promise<number> {
  return app.board.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > data[at + 1] + 80).length;
  });
}

test('goes on while the board is drawn on, and survives a reload', async ({ app, page }) => {
  await app.visitBoard([]);
  let panel = await start(app, {});
  await expect.poll(() => soupsIn(panel)).toBeGreaterThan(0);
  await app.clickCell(2, 3);
  await app.expectCells(['2,3']);
  const seen = await soupsIn(panel);
  await page.reload();
  panel = await open(app);
  await expect(panel.getByRole('status')).toHaveText('Paused');
  const kept = await soupsIn(panel);
  expect(kept).toBeGreaterThanOrEqual(seen);
  await app.button('Resume search').click();
  await expect.poll(() => soupsIn(panel)).toBeGreaterThan(kept);
});

test('two tabs each keep their own search', async ({ app, context }) => {
  await app.visit();
  const first = await pause(app, await start(app, { 'Seed prefix': 'one' }));
  const other = new Workbench(await context.newPage());
  await other.visit();
  const second = await pause(other, await start(other, { 'Seed prefix': 'two' }));
  for (const [tab, prefix, soups] of [
    [app, 'one', first],
    [other, 'two', second],
  ] as const) {
    await tab.page.reload();
    const panel = await open(tab);
    await expect(panel).toContainText(`seeds from ${prefix}0`);
    expect(await soupsIn(panel)).toBe(soups);
  }
});

test('opens a stored search, lists its growing soup, and deletes it', async ({ app, page }) => {
  await app.visit();
  await page.evaluate(
    (text) =>
      new Promise((done) => {
        const opening = indexedDB.open('life-workbench-searches');
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('searches');
          store.put(JSON.parse(text), '["B3/S23","C1","k_anchors"]');
          store.put({ version: 2, soups: 'damaged' }, 'another');
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    readFileSync('fixtures/stored/v2/page-search.json', 'utf8'),
  );
  const panel = await open(app);
  await panel.getByRole('button', { name: /^k_anchors/ }).click();
  await panel.getByText('Soups that grow for ever: 1').click();
  await expect(panel.getByRole('listitem')).toContainText('Glider-producing switch engine');
  await app.button('k_anchors19372').click();
  await expect(page.getByRole('banner')).toContainText('Soup k_anchors19372');
  await app.button('New search').click();
  await app.button('Delete search k_anchors').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(panel.getByRole('listitem')).toHaveCount(0);
});

test('says why it cannot search', async ({ app }) => {
  await app.visit();
  const panel = await start(app, { 'Number of soups': 'lots' });
  await expect(panel.getByRole('alert')).toContainText('not "lots"');
  await panel.getByRole('textbox', { name: 'Number of soups' }).fill('');
  for (const [rule, words] of [
    ['B2/S/C3', 'no apgcodes'],
    ['B2/S', 'Soups explode'],
  ]) {
    await panel.getByRole('textbox', { name: 'Rule' }).fill(rule);
    await app.button('Start search').click();
    await expect(panel.getByRole('alert')).toContainText(words);
  }
});

test('one search runs in one browser tab at a time', async ({ app, context }) => {
  await app.visit();
  await start(app, { 'Seed prefix': 'k_twice' });
  await expect(app.page.getByTestId('soups')).not.toHaveAttribute('data-value', '0');
  const other = new Workbench(await context.newPage());
  await other.visit();
  const panel = await start(other, { 'Seed prefix': 'k_twice' });
  await expect(panel.getByRole('alert')).toContainText('running in another browser tab');
  await app.button('Pause search').click();
  await expect(app.button('Resume search')).toBeVisible();
  await other.button('Resume search').click();
  await expect(panel.getByRole('status')).toHaveText('Searching');
});
