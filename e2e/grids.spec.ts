import { readFileSync } from 'node:fs';
import { expect, test } from './support/test';
import { dropFile } from './support/transfers';

test('typed grids open in the page, which says what it took as alive', async ({ app, page }) => {
  await app.visit();
  const population = page.getByTestId('population');
  await dropFile(page, '.#.\n###\n');
  await expect(population).toHaveAttribute('data-value', '4');
  await expect(page.getByText('"#" is read as alive').first()).toBeVisible();
  await app.openFile(readFileSync('fixtures/cases/typed/zero-one.csv'), 'board.csv');
  await expect(population).toHaveAttribute('data-value', '9');
});
