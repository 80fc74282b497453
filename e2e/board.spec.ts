import { BLINKER, bodyOf, cells, GLIDER, moved } from './support/boards';
import { expect, test } from './support/test';

test.describe('size', () => {
  test('presets mark the current size, and the pattern stays centred', async ({ app, page }) => {
    await app.visitBoard(GLIDER);
    await app.menu('Board', 'Size');
    const presets = app.dialog.getByRole('group', { name: 'Common sizes' });
    await expect(presets.getByRole('button')).toHaveText(
      ['10 × 10', '25 × 25', '50 × 50', '100 × 100', '50 × 80'].map((text) => new RegExp(text)),
    );
    await expect(presets.getByRole('button', { pressed: true })).toHaveText('10 × 10');
    await app.button('50 × 80').click();
    await app.confirm('Apply');
    await expect(page.getByTestId('size')).toHaveText('50 × 80 torus');
    await app.expectCells(moved(GLIDER, 20, 35));
  });

  test('the slider and the fields go down to 1 × 1', async ({ app, page }) => {
    await app.visitBoard(['5,5']);
    await app.menu('Board', 'Size');
    await app.dialog.getByRole('slider').press('Home');
    await expect(app.dialog.getByRole('textbox', { name: 'Height' })).toHaveValue('1');
    await app.confirm('Apply');
    await expect(page.getByTestId('size')).toHaveText('1 × 1 torus');
    await app.expectCells(['0,0']);
    await app.menu('Board', 'Size');
    await app.confirm('Apply', { Width: '7', Height: '3' });
    await app.expectCells(['3,1']);
  });

  test('it asks before it cuts live cells off', async ({ app, page }) => {
    await app.visitBoard(cells('0,0 9,9 5,5'));
    await app.menu('Board', 'Size');
    await app.dialog.getByRole('textbox', { name: 'Width' }).fill('4');
    await app.button('Apply').click();
    const question = page.getByRole('alertdialog');
    await expect(question).toContainText('2 live cells would be outside');
    await question.getByRole('button', { name: 'Cancel' }).click();
    await app.expectState(0, 3);
    await app.button('Apply').click();
    await app.button('Cut and resize').click();
    await expect(page.getByTestId('size')).toHaveText('4 × 10 torus');
    await app.expectCells(['2,5']);
  });

  test('a bad or too large size is named, and the board stays', async ({ app, page }) => {
    await app.visitBoard(GLIDER);
    await app.menu('File', 'Settings');
    await app.confirm('Apply', { 'Engine memory in MB': '16' });
    await app.menu('Board', 'Size');
    for (const [side, cause] of [
      ['0', 'The width must be a whole number from 1'],
      ['ten', 'not "ten"'],
      ['40000', 'over the limit of 2^30 cells'],
      ['30000', 'memory limit of 16 MB'],
    ]) {
      for (const field of await app.dialog.getByRole('textbox').all()) await field.fill(side);
      await app.press('Enter');
      await expect(app.dialog.getByRole('alert')).toContainText(cause);
    }
    await app.confirm('Cancel');
    await expect(page.getByTestId('size')).toHaveText('10 × 10 torus');
    await app.expectCells(GLIDER);
  });

  test('the board fits the window as that changes', async ({ app, page }) => {
    await app.visitBoard(GLIDER);
    await page.setViewportSize({ width: 420, height: 800 });
    await expect.poll(async () => (await app.look()).cell).toBe(41);
    await app.expectCells(GLIDER);
  });

  test('New asks for size and edges, and starts from nothing', async ({ app, page }) => {
    await app.visitBoard(GLIDER);
    await app.press('n');
    await app.menu('File', 'New');
    await app.button('Dead').click();
    await app.confirm('Create', { Width: '30', Height: '20' });
    await expect(page.getByTestId('size')).toHaveText('30 × 20 dead edges');
    await app.expectState(0, 0);
    await app.expectCells([]);
  });
});

test.describe('edges', () => {
  test('each kind has a picture, and joins the top in its own way', async ({ app, page }) => {
    // Beyond the top edge, this blinker gives birth above its middle, in column 2.
    const blinker = cells('1,0 2,0 3,0');
    await app.visitBoard(blinker);
    for (const [kind, name, born] of [
      ['Dead', 'dead edges', ''],
      ['Torus', 'torus', '2,9'],
      ['Klein bottle', 'Klein bottle', '7,9'],
      ['Cross-surface', 'cross-surface', '7,9'],
    ]) {
      await app.menu('Board', 'Edges');
      await expect(app.dialog.getByRole('group').first().locator('svg')).toHaveCount(6);
      await app.button(kind).click();
      await app.confirm('Apply');
      await expect(page.getByTestId('size')).toHaveText(`10 × 10 ${name}`);
      await app.button('Next').click();
      await app.expectCells(cells(`2,0 2,1 ${born}`));
      await app.button('Back').click();
      await app.expectCells(blinker);
    }
  });

  test('shifts, spheres, strips and the plane reach the saved file', async ({ app }) => {
    await app.visitBoard(BLINKER);
    for (const [kind, fields, suffix] of [
      ['Torus', { 'Shift of the top': '3' }, ':T10+3,10'],
      ['Sphere', {}, ':S10'],
      ['Torus', { Width: 'inf' }, ':T0,10'],
      ['Unbounded', {}, ''],
    ] as const) {
      await app.menu('Board', 'Edges');
      await app.button(kind).click();
      await app.confirm('Apply', fields);
      expect(await app.savedRle()).toContain(`rule = B3/S23${suffix}\n`);
    }
  });
});

test.describe('rule', () => {
  test('presets, boxes and text keep in step', async ({ app, page }) => {
    await app.visitBoard(GLIDER);
    await app.menu('Board', 'Rule');
    const panel = page.getByRole('region', { name: 'Rule' });
    const text = panel.getByRole('textbox');
    const verdict = panel.getByRole('status');
    const box = (name: string) => panel.getByRole('checkbox', { name });
    await app.button('HighLife').click();
    await expect(text).toHaveValue('B36/S23');
    await expect(box('Birth with 6')).toBeChecked();
    await box('Survival with 2').uncheck();
    await expect(text).toHaveValue('B36/S3');
    await text.fill('B9/S23');
    await expect(verdict).toContainText('9');
    await expect(verdict).not.toContainText('Canonical');
    await text.fill('Banks-I');
    await app.press('Enter');
    await expect(verdict).toContainText('Banks-I.rule');
    await text.fill("brian's brain");
    await expect(verdict).toHaveText('Canonical form: /2/3');
    await expect(box('Birth with 0')).toBeDisabled();
    await text.fill('b2 / s0');
    await expect(verdict).toHaveText('Canonical form: B2/S0');
    await expect(box('Birth with 0')).toBeEnabled();
    await text.fill('32/63');
    await expect(verdict).toHaveText('Canonical form: B36/S23');
    await app.button('Apply').click();
    await expect(page.getByTestId('rule')).toHaveText('B36/S23');
  });

  test('it can change during a run', async ({ app, page }) => {
    await app.visitBoard(GLIDER);
    await app.button('Start').click();
    await app.applyRule('B12345678/S012345678');
    await expect(page.getByTestId('population')).toHaveAttribute('data-value', '100');
    await expect(app.button('Pause')).toBeVisible();
  });
});

test('Random fills a third or a half, and its seed brings it back', async ({ app, page }) => {
  await app.visit();
  await app.menu('Board', 'Random');
  const seed = await app.dialog.getByRole('textbox', { name: 'Seed' }).inputValue();
  await app.confirm('Fill');
  await expect(page.getByRole('banner')).toContainText(`seed ${seed}`);
  // Six standard deviations.
  expect(Math.abs((await app.count('population')) - 3333)).toBeLessThan(300);
  const first = bodyOf(await app.savedRle());

  await app.menu('Board', 'Random');
  await app.button('A half').click();
  await app.confirm('Fill', { Seed: '1234567' });
  await expect(page.getByRole('banner')).toContainText('seed 1234567');
  expect(Math.abs((await app.count('population')) - 5000)).toBeLessThan(300);

  await app.menu('Board', 'Random');
  await app.button('Last seed, 1234567').click();
  await expect(app.dialog.getByRole('textbox', { name: 'Seed' })).toHaveValue('1234567');
  await app.dialog.getByRole('textbox', { name: 'Density' }).fill('101');
  await expect(app.dialog.getByRole('alert')).toContainText('from 0 to 100, not "101"');
  await app.button('A third').click();
  await app.confirm('Fill', { Seed: seed });
  expect(bodyOf(await app.savedRle())).toBe(first);
});

test('the setups are what they say, on a board that grows to hold them', async ({ app, page }) => {
  await app.visitBoard([]);
  await app.menu('Patterns', 'Setup 1');
  await app.expectCells(cells('5,4 6,4 4,5 5,5 5,6'));

  await app.menu('Patterns', 'Setup 3');
  await app.expectState(0, 48);
  for (const [step, population] of [56, 72, 48].entries()) {
    await app.button('Next').click();
    await app.expectState(step + 1, population);
  }

  await app.menu('Patterns', 'Setup 2');
  await app.expectState(0, 36);
  await expect(page.getByTestId('size')).toContainText('torus');
  await app.goTo('30');
  await app.expectState(30, 36 + 5);
});

test('Random fills with a symmetry', async ({ app }) => {
  await app.visitBoard([], 12);
  await app.menu('Board', 'Random');
  await app.dialog.getByRole('combobox', { name: 'Symmetry' }).selectOption('C4_4');
  await app.confirm('Fill', { Seed: '3' });
  await expect.poll(async () => (await app.look()).painted.length).toBeGreaterThan(20);
  const cells = (await app.look()).painted.map((cell) => cell.split(',').map(Number));
  await app.expectCells(cells.map(([x, y]) => `${11 - y},${x}`));
});
