import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { largeSoup } from './support/large-soup';
import { expectAutosaved, plantRecord, storedRecords } from './support/storage';
import { expect, test } from './support/test';
import { Workbench } from './support/workbench';
import { workersNamed } from './support/workers';

const V1 = JSON.parse(readFileSync('fixtures/stored/v1/records.json', 'utf8'));
const V1_BOARD = { ...V1.board, packed: [...readFileSync('fixtures/stored/v1/board.bin')] };
const SETTINGS = 'life-workbench.settings';

test('a reload brings back the pattern, generation, rule, edges, camera and settings, paused', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.openFile('x = 3, y = 3, rule = B36/S23:K20*,20\nbo$2bo$3o!');
  await app.menu('View', 'Theme', 'Red on white');
  await app.menu('View', 'Zoom', 'Zoom out');
  await app.goTo('8');
  await expectAutosaved(page, 'Generation 8, 5 cells');
  const before = await app.look();
  await page.reload();
  await app.expectState(8, 5);
  await expect(page.getByTestId('rule')).toHaveText('B36/S23');
  await expect(page.getByTestId('size')).toHaveText('20 × 20 Klein bottle');
  await expect.poll(() => app.look()).toEqual(before);
  await expect(page.getByTestId('hint')).toHaveCount(0);

  await app.button('Reset').click();
  await app.expectCells(['10,9', '11,10', '9,11', '10,11', '11,11']);
  await expectAutosaved(page, 'Generation 0, 5 cells');
  expect(await storedRecords(page)).toHaveLength(1);
});

test('a tab that is killed while it runs comes back paused, with its edit', async ({
  app,
  page,
  context,
}) => {
  await app.visit('x = 0, y = 0, rule = B3/S23:T20,20\n!');
  await app.button('Start').click();
  await app.drag([4, 4], [6, 4]);
  await expectAutosaved(page, 'Generation [1-9]\\d*, 3 cells');
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;

  const next = new Workbench(await context.newPage());
  await next.visit();
  expect(await next.count('population')).toBe(3);
  expect(await next.count('generation')).toBeGreaterThan(0);
  await expect(next.button('Start')).toBeVisible();
});

test.describe('a large board', () => {
  async function saveAndReload(app: Workbench, page: Page) {
    await app.goTo('1000');
    await expectAutosaved(page, 'Generation 1,000, 178,656 cells');
    await page.reload();
    await app.expectState(1000, 178_656);
    expect(await storedRecords(page)).toHaveLength(1);
  }

  test('is written by a worker, and not by the page', async ({ app, page }) => {
    await app.visit();
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (value.byteLength > 2 ** 18) throw new Error('The page wrote a large value.');
        return put.call(this, value, key);
      };
    });
    await app.openFile(largeSoup());
    await saveAndReload(app, page);
  });

  test('is saved although that worker fails', async ({ app, page }) => {
    await app.visit();
    await app.openFile(largeSoup());
    await expectAutosaved(page, 'Generation 0, 1,397,671 cells');
    const [storage] = await workersNamed(page, 'storage');
    await storage.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        self.close();
        throw new Error('The worker is gone.');
      };
    });
    await saveAndReload(app, page);
  });
});

test('what version 1 stored opens', async ({ app, page }) => {
  await plantRecord(page, 'boards', V1_BOARD);
  await plantRecord(page, 'patterns', V1.pattern);
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [SETTINGS, JSON.stringify(V1.settings)],
  );
  await app.visit();
  await app.expectState(8, 5);
  await app.expectCells(['13,9', '14,10', '12,11', '13,11', '14,11']);
  expect((await app.look()).colours['13,9']).toBe('#ffffff');
  await expect(page.getByRole('slider', { name: 'Speed' })).toHaveAttribute(
    'aria-valuetext',
    '5 a second',
  );
  await expect(page.getByRole('banner')).toContainText('Glider <b>é</b>');
  await app.menu('Patterns', 'Library');
  await app.button('Open Three in a row').click();
  await app.expectState(0, 3);
});

const UNREADABLE = {
  'damaged cells': [
    { ...V1_BOARD, packed: V1_BOARD.packed.map((byte, at) => (at === 500 ? byte ^ 1 : byte)) },
    'damaged',
  ],
  'a damaged record': [{ id: '1-2-3', version: 1, savedAt: 'yesterday' }, 'damaged'],
  'a newer record': [{ ...V1_BOARD, version: 3 }, 'newer version'],
  'newer cells': [{ ...V1_BOARD, packed: V1_BOARD.packed.with(4, 3) }, 'newer version'],
};

for (const [what, [record, words]] of Object.entries(UNREADABLE)) {
  test(`an autosave with ${what} is reported, and never overwritten`, async ({ app, page }) => {
    await plantRecord(page, 'boards', record);
    await page.evaluate(() =>
      sessionStorage.setItem('life-workbench.board', '{"id":"1-2-3","owned":true}'),
    );
    await app.visit();
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(words);
    await app.clickEmptyCell();
    await expectAutosaved(page, 'Generation 0, 6 cells');
    expect(await storedRecords(page)).toContainEqual(record);
  });
}

for (const [stored, words] of [
  ['{"version":2}', 'newer version'],
  ['{"version":1,"speed":', 'damaged'],
]) {
  test(`settings that are ${stored} are reported, and left as they are`, async ({ app, page }) => {
    await app.visit();
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SETTINGS, stored]);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(words);
    await app.menu('View', 'Age');
    expect(await page.evaluate((key) => localStorage.getItem(key), SETTINGS)).toBe(stored);
  });
}

test('two tabs each keep their own work, also when one began as a copy of the other', async ({
  app,
  page,
  context,
}) => {
  await app.visit();
  await app.clickCell(3, 3);
  await expectAutosaved(page, 'Generation 0, 6 cells');
  const [copy] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open(location.href)),
  ]);
  const other = new Workbench(copy);
  await other.expectState(0, 6);
  await copy.reload();
  await other.expectState(0, 6);
  await other.menu('Patterns', 'Setup 3');
  await expectAutosaved(copy, 'Generation 0, 48 cells');

  await page.bringToFront();
  await page.reload();
  await app.expectState(0, 6);
  await app.clickCell(9, 9);
  await expectAutosaved(page, 'Generation 0, 7 cells');
  await copy.reload();
  await other.expectState(0, 48);

  await page.bringToFront();
  await app.menu('File', 'Recent boards');
  await app.dialog
    .getByRole('group', { name: 'Pulsar' })
    .getByRole('button', { name: 'Open' })
    .click();
  await app.expectState(0, 48);
  await expectAutosaved(page, 'Generation 0, 7 cells');
});

test('blocked storage gives a warning, and the app goes on', async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await app.visit();
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await app.menu('View', 'Grid lines');
  await app.button('Next').click();
  await app.expectState(1, 6);
});

test('a painter that ends is replaced', async ({ app, page }) => {
  await app.visitBoard(['1,1']);
  await (
    await workersNamed(page, 'painter')
  )[0]
    .evaluate(() => self.close())
    .catch(() => undefined);
  await app.press('Enter');
  await app.expectCells(['1,1', '5,5']);
});

const DEATHS = {
  ends: () => self.close(),
  throws: () => void setTimeout(() => reportError(new Error('A provoked fault'))),
  hangs: () =>
    void setTimeout(() => {
      for (;;);
    }),
};

for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that ${how} is restarted with the last autosave`, async ({
    app,
    page,
    faults,
  }) => {
    await page.clock.install();
    await app.visit();
    await app.menu('Patterns', 'Setup 2');
    await app.goTo('30');
    await expectAutosaved(page, 'Generation 30, 41 cells');
    await (await workersNamed(page, 'life'))[0].evaluate(die).catch(() => undefined);
    if (how === 'hangs') {
      await app.button('Next').click();
      await page.clock.runFor(22_000);
    }
    await expect(page.getByRole('alert')).toContainText('restarted');
    await app.goTo('60');
    await app.expectState(60, 46);
    faults.splice(
      0,
      faults.length,
      ...faults.filter((fault) => !fault.includes('A provoked fault')),
    );
  });
}
