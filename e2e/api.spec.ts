import { build } from 'esbuild';
import { decode } from 'fast-png';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { API, CLI, readJson, ROOT } from '../scripts/project.mjs';
import { expect, test } from './support/test';

test('the library runs in a browser, once it is bundled', async ({ page, baseURL }) => {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'fixtures/package/consumer.mts')],
    alias: { 'life-workbench': join(API, 'index.mjs') },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const address = new URL('blank', baseURL).href;
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(address);
  const printed = page.waitForEvent('console');
  await page.addScriptTag({ type: 'module', content: outputFiles[0].text });
  expect(JSON.parse((await printed).text())).toEqual(readJson('fixtures/package/expected.json'));
});

for (const [rule, theme] of [
  ['B3/S23', 'light'],
  ['B2/S/4', 'dark'],
  ['LifeHistory', 'light'],
] as const) {
  test(`the command line draws ${rule} as the page exports it`, async ({ app, page }) => {
    const file = `#CXRLE Pos=-5,-3\nx = 3, y = 3, rule = ${rule}:P12,8\n.A$2.${rule === 'B3/S23' ? 'A' : 'B'}$3A!`;
    const drawn = (format: string) =>
      execFileSync(process.execPath, [CLI, 'run', '-', '--to', format, '--theme', theme], {
        input: file,
      });
    const exported = async (format: string) => {
      await app.menu('File', 'Export');
      await app.button(format).click();
      return (await app.downloaded(() => app.confirm('Export', {}))).content;
    };
    await page.emulateMedia({ colorScheme: theme });
    await app.visit(file);
    await app.board.press('s');
    await app.drag([0, 0], [11, 7]);

    expect(String(drawn('svg'))).toBe(String(await exported('SVG')));
    const ours = decode(drawn('png'));
    const pages = decode(await exported('PNG'));
    expect([ours.width, ours.height, ours.channels]).toEqual([
      pages.width,
      pages.height,
      pages.channels,
    ]);
    // Each smooths the round corners in its own way. A corner left square would differ by over 200.
    const gaps = Array.from(ours.data, (byte, at) => Math.abs(byte - pages.data[at]));
    expect(gaps.reduce((a, b) => Math.max(a, b))).toBeLessThan(64);
    expect(gaps.filter(Boolean).length / gaps.length).toBeLessThan(0.01);
  });
}
