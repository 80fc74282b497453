// Renders the PNG icons in public/ from icon.svg. Run it after changing that file.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BROWSER_FLAGS, findBrowser } from './browser.mjs';
import { readJson, ROOT } from './project.mjs';

const svg = readFileSync(join(ROOT, 'public/icon.svg'), 'utf8');
const { icons, theme_color: colour } = readJson('public/manifest.webmanifest');
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
for (const { src, sizes, purpose } of icons) {
  const size = parseInt(sizes);
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The system cuts a maskable icon to a shape of its own, which spares only the middle.
  const style = purpose === 'maskable' ? `padding: 10%; background: ${colour}` : '';
  await page.setContent(`<body style="display: grid; margin: 0; ${style}">${svg}</body>`);
  await page.screenshot({ path: join(ROOT, 'public', src), omitBackground: true });
}
await browser.close();
