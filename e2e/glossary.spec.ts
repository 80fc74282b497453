import { expectAccessible } from './support/axe';
import { expectPreview } from './support/previews';
import { expect, test } from './support/test';

test('the glossary is searched, and an example runs and opens', async ({ app, page }) => {
  await app.visit();
  await app.menu('Help', 'Glossary');
  const terms = page.getByRole('list', { name: 'Terms' }).getByRole('listitem');
  await expect.poll(() => terms.count()).toBeGreaterThanOrEqual(60);
  await page.getByLabel('Search terms').fill('gun');
  await expect(terms.first().getByRole('heading')).toHaveText('Gun');
  await expectPreview(terms.first(), 'still');
  await app.button('Open the example of Gun').press('Enter');
  await app.expectState(0, 36);
  await expectPreview(terms.first(), 'moving');
  await expectAccessible(page);
});

test('the palette leads to a term, and the menu to all of them', async ({ app, page }) => {
  await app.visit();
  await app.press('Control+k');
  await page.getByRole('combobox').fill('stator');
  await app.dialog.getByRole('option', { name: 'Stator Glossary' }).click();
  await expect(page.getByRole('heading', { level: 3 }).first()).toHaveText('Stator');
  await app.menu('Help', 'Glossary');
  await expect(page.getByLabel('Search terms')).toHaveValue('');
});
