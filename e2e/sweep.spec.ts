import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

async function run(app: Workbench, fields: Record<string, string>): Promise<Locator> {
  const panel = app.page.getByRole('region', { name: 'Sweep' });
  if (!(await panel.isVisible())) await app.menu('Analyse', 'Sweep');
  for (const [name, value] of Object.entries(fields)) {
    await panel.getByRole('textbox', { name }).fill(value);
  }
  await app.button('Run sweep').click();
  return panel;
}

/** Nothing ever changes under this rule, so a full board stays full. */
const FROZEN = { Rule: 'B/S012345678:T20,20', From: '0', 'To,': '100', Step: '50', Trials: '3' };

test('exports a row for each trial, and the board agrees with it', async ({ app }) => {
  await app.visit();
  const fields = { From: '20', 'To,': '40', Step: '20', Trials: '2', Generations: '50' };
  const panel = await run(app, fields);
  await expect(panel.getByRole('status')).toContainText('Ran 4 trials of 50 generations');
  const { content } = await app.downloaded(() => app.button('Export CSV').click());
  const [header, ...rows] = String(content).trim().split('\n');
  expect(header).toMatch(/^density,trial,seed,population/);
  const trials = rows.map((row) => row.split(','));
  expect(trials.map((row) => row.slice(0, 2).join())).toEqual(['0.2,1', '0.2,2', '0.4,1', '0.4,2']);

  await panel.getByRole('slider', { name: 'Density' }).press('End');
  await panel.getByRole('slider', { name: 'Trial' }).press('End');
  await app.button('Open at its end').click();
  await app.expectState(50, Math.max(...trials.slice(2).map((row) => Number(row[3]))));

  await app.page.reload();
  await app.menu('Analyse', 'Sweep');
  await expect(panel.getByRole('textbox', { name: 'Generations' })).toHaveValue('50');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`a click or Enter opens a trial, in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.visit();
    const panel = await run(app, FROZEN);
    await expect(panel.getByRole('status')).toContainText('Ran 9 trials');
    const dots = (await panel.locator('.dots').boundingBox())!;
    await page.mouse.click(dots.x + dots.width - 2, dots.y + 2);
    await app.expectState(0, 400);
    await expect(page.getByRole('banner')).toContainText('at 100%');
    await panel.getByRole('slider', { name: 'Density' }).press('Home');
    await page.keyboard.press('Enter');
    await app.expectState(0, 0);
    await panel.getByText('as a table').click();
    await expect(panel.getByRole('row').last()).toHaveText(/^100%\s*100.00%\s*0.00%/);
    await expectAccessible(page);
  });
}

test('names what is wrong, and can be stopped', async ({ app }) => {
  await app.visit();
  const panel = await run(app, { Step: 'fine' });
  await expect(panel.getByRole('alert')).toContainText('not "fine"');
  await run(app, { Step: '5', Rule: 'B3/S23' });
  await expect(panel.getByRole('alert')).toContainText('Add its edges');
  await run(app, { Rule: 'B2/S:T300,300', Generations: '10^9' });
  await app.button('Stop sweep').click();
  await expect(panel.getByRole('status')).toContainText(/Stopped after \d+ of 380 trials/);
});
