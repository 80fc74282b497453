import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

const R_PENTOMINO = 'x = 3, y = 3\nb2o$2o$bo!';
/** Of its generations 0 to 10, from bgolly. */
const POPULATIONS = [5, 6, 7, 9, 8, 9, 12, 11, 18, 11, 11];

async function chartOf(app: Workbench, pattern: string, steps: number): Promise<Locator> {
  await app.visit(pattern);
  await app.menu('Analyse', 'Population chart');
  const panel = app.page.getByRole('region', { name: 'Population chart' });
  await expect(panel).toContainText('Run or step the pattern');
  for (let step = 0; step < steps; step++) await app.board.press('n');
  await expect(panel.getByRole('slider')).toHaveAttribute('max', String(steps));
  return panel;
}

async function csvOf(app: Workbench): Promise<string[]> {
  const { name, content } = await app.downloaded(() => app.button('Export CSV').click());
  expect(name).toBe('population.csv');
  return String(content).trimEnd().split('\n');
}

/** How far up the plot the population's line is, from 0 to 1, at a share of the way across. */
function heightAt(panel: Locator, share: number): Promise<number> {
  return panel.locator('canvas').evaluate((canvas: HTMLCanvasElement, share) => {
    const whole = canvas.getBoundingClientRect();
    const plot = document.querySelector('.u-over')!.getBoundingClientRect();
    const x = Math.round(plot.left - whole.left + share * plot.width);
    const { data } = canvas.getContext('2d')!.getImageData(x, 0, 1, canvas.height);
    const y = [...Array(canvas.height).keys()].find(
      (row) => data[4 * row] < 10 && data[4 * row + 2] > 170 && data[4 * row + 3] > 200,
    );
    return (plot.bottom - whole.top - (y ?? NaN)) / plot.height;
  }, share);
}

test('exports the populations, with births and deaths that add up', async ({ app }) => {
  const panel = await chartOf(app, R_PENTOMINO, 10);
  await expect(panel.getByRole('img')).toHaveAccessibleDescription(
    /from 5 at generation 0 to 11 at generation 10\. The highest is 18 at generation 8, and the lowest 5/,
  );
  const [header, ...lines] = await csvOf(app);
  expect([header, ...lines.slice(0, 2)]).toEqual([
    'generation,population,births,deaths',
    '0,5,,',
    '1,6,2,1',
  ]);
  const rows = lines.map((line) => line.split(',').map(Number));
  expect(rows.map((row) => row.slice(0, 2))).toEqual([...POPULATIONS.entries()]);
  for (const [generation, population, births, deaths] of rows.slice(1)) {
    expect(births - deaths).toBe(population - POPULATIONS[generation - 1]);
  }
});

test('draws the population on a linear and on a logarithmic scale', async ({ app }) => {
  const panel = await chartOf(app, R_PENTOMINO, 10);
  // Between generations 9 and 10 it is 11, on an axis up to 20, and then on one of 0, 1, 10, 100.
  await expect.poll(() => heightAt(panel, 0.95)).toBeCloseTo(11 / 20, 1);
  await panel.getByRole('checkbox', { name: 'Logarithmic scale' }).check();
  await expect.poll(() => heightAt(panel, 0.95)).toBeCloseTo((Math.log10(11) + 0.5) / 2.5, 1);
  await panel.getByRole('checkbox', { name: 'Population' }).uncheck();
  await expect.poll(() => heightAt(panel, 0.95)).toBeNaN();
});

test('relabels its axes as the run grows', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect, fillText } = prototype;
    prototype.clearRect = function (...box) {
      this.canvas.dataset['labels'] = '';
      clearRect.apply(this, box);
    };
    prototype.fillText = function (text, x, y) {
      this.canvas.dataset['labels'] += `${text} `;
      fillText.call(this, text, x, y);
    };
  });
  const panel = await chartOf(app, R_PENTOMINO, 10);
  const canvas = panel.locator('canvas');
  await expect(canvas).toHaveAttribute('data-labels', 'Generation 0 5 10 0 5 10 15 20 ');
  await panel.getByRole('checkbox', { name: 'Logarithmic scale' }).check();
  await expect(canvas).toHaveAttribute('data-labels', 'Generation 0 5 10 0 1 10 100 ');
});

test('a click between samples goes to the generation under it', async ({ app }) => {
  const panel = await chartOf(app, R_PENTOMINO, 0);
  await app.goTo('10^9');
  await expect(panel).toContainText('to 116 at generation 1,000,000,000');
  // Where a jump is sampled depends on the machine's speed, and a click near a sample snaps to it.
  const sampled = (await csvOf(app)).slice(1).map((line) => parseInt(line));
  const gaps = sampled.slice(1).map((end, at) => ({ end, length: end - sampled[at] }));
  const [widest] = gaps.sort((a, b) => b.length - a.length);
  const middle = widest.end - widest.length / 2;
  const plot = panel.locator('.u-over');
  const { width } = (await plot.boundingBox())!;
  await plot.click({ position: { x: (width * middle) / 1e9, y: 20 } });

  const pixelsOff = (generation: number) => (Math.abs(generation - middle) * width) / 1e9;
  await expect(async () => {
    const generation = await app.count('generation');
    expect(pixelsOff(generation)).toBeLessThan(2);
    expect(await panel.getByRole('table').textContent()).toMatch(
      new RegExp(`At generation ${generation.toLocaleString('en')}\\s*Population\\s*116`),
    );
  }).toPass({ timeout: 30_000 });
});

test('rewinds by a click, and by the keyboard', async ({ app }) => {
  const panel = await chartOf(app, R_PENTOMINO, 10);
  const plot = panel.locator('.u-over');
  await plot.click({ position: { x: 0.6 * (await plot.boundingBox())!.width, y: 50 } });
  await app.expectState(6, 12);

  const slider = panel.getByRole('slider');
  await slider.press('Home');
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute(
    'aria-valuetext',
    'Generation 1: population 6, births 2, deaths 1',
  );
  await slider.press('Enter');
  await app.expectState(1, 6);
});

test('keeps huge generations exact', async ({ app }) => {
  const start = 10n ** 400n;
  const panel = await chartOf(app, `#CXRLE Gen=${start}\nx = 3, y = 1\n3o!`, 2);
  expect((await csvOf(app)).slice(1)).toEqual([
    `${start},3,,`,
    `${start + 1n},3,2,2`,
    `${start + 2n},3,2,2`,
  ]);
  await expect.poll(() => heightAt(panel, 0.25)).toBeCloseTo(1, 1);
  await panel.locator('.u-over').click();
  await app.expectState(start + 1n, 3);
});

test('follows a run, stops it when the board repeats, and then rests', async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...parts: [unknown]) {
      performance.mark('message');
      post.apply(this, parts);
    };
  });
  const panel = await chartOf(app, 'x = 4, y = 1\n4o!', 0);
  await panel.getByRole('checkbox', { name: 'Stop when it dies or repeats' }).check();
  await app.board.press('Space');
  await expect(app.notice).toContainText('generation 3 is the same as generation 2');
  await expect(panel).toContainText('to 6 at generation 3');

  // Autosave may come at any time, but a chart that kept asking would leave no second quiet.
  const messagesInASecond = () =>
    page.evaluate(async () => {
      performance.clearMarks('message');
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return performance.getEntriesByName('message').length;
    });
  const sent = await page.evaluate(() => performance.getEntriesByName('message').length);
  expect(sent, 'messages to workers are counted').toBeGreaterThan(0);
  await expect.poll(messagesInASecond).toBe(0);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`is accessible in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await chartOf(app, R_PENTOMINO, 3);
    await expectAccessible(page);
  });
}
