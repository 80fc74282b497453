import type { Page } from '@playwright/test';
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { findProgram } from '../scripts/browser.mjs';
import { ROOT } from '../scripts/project.mjs';
import SECURITY_HEADERS from '../src/cli/server/security-headers.json';
import { needProgram, test } from './support/hosts';
import { expect } from './support/test';
import type { Workbench } from './support/workbench';

/** Uses the first screen, a lazy chunk and every worker. */
async function expectWorking(app: Workbench, address: string) {
  await app.page.goto(address);
  await app.expectState(0, 5);
  // A first visit starts close to the cells.
  await app.press('f');
  await app.goTo('1');
  await app.expectState(1, 6);
  await expect.poll(async () => (await app.look()).painted).toHaveLength(6);
  await app.menu('File', 'Share');
  await expect(app.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/#state=/);
  await expect(app.page.getByRole('alert')).toHaveCount(0);
}

/** The header and the page's own tag are a policy each, and each reports every violation. */
async function expectPolicies(count: number, page: Page, faults: string[]) {
  expect(faults).toEqual([]);
  const outcomes = await page.evaluate(() =>
    [
      () => (document.createElement('div').innerHTML = '<b>markup</b>'),
      () => (document.createElement('script').textContent = '1'),
      () => (document.createElement('script').src = 'data:text/javascript,1'),
      () => (document.createElement('script').src = 'script.js'),
    ].map((act) => {
      try {
        return act() && 'allowed';
      } catch {
        return 'refused';
      }
    }),
  );
  expect(outcomes).toEqual(['refused', 'refused', 'refused', 'allowed']);
  await expect
    .poll(() => faults.filter((fault) => /CSP violation/.test(fault)))
    .toHaveLength(3 * count);
  faults.length = 0;
}

test('serve runs the app under its policy', async ({ app, page, baseURL, faults }) => {
  await expectWorking(app, baseURL!);
  await expectPolicies(2, page, faults);
});

test('under a sub-path, the app asks for nothing outside it', async ({ app, page, hosts }) => {
  const address = await hosts.serve('--base-path', '/tools/life');
  const requests: string[] = [];
  page.context().on('response', (response) => response.ok() && requests.push(response.url()));
  await expectWorking(app, address.slice(0, -1));
  expect(page.url()).toMatch(/\/tools\/life\/$/);
  expect(new Set(requests.filter((url) => url.includes('/worker-'))).size).toBe(3);
  expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
});

test('a static host that sends no policy runs the app, and the page brings its own', async ({
  app,
  page,
  hosts,
  faults,
}) => {
  await expectWorking(app, `${await hosts.listen(sirv(hosts.folder))}app/index.html`);
  await expectPolicies(1, page, faults);
});

test('the licences that About links to are served', async ({ app, page }) => {
  await app.visit();
  await app.menu('Help', 'About');
  const link = await app.dialog.locator('a[href$=".txt"]').getAttribute('href');
  expect(await (await page.request.get(link!)).text()).toContain('Package: @angular/core');
});

test('the nginx configuration in the manual hosts the app', async ({ app, hosts, request }) => {
  const nginx = needProgram(findProgram('nginx', '/usr/sbin/nginx'), 'nginx');
  const origin = await hosts.listen(() => undefined);
  await hosts.stop();
  // As root, nginx reads files as another user.
  chmodSync(hosts.folder, 0o755);
  cpSync(hosts.app, join(hosts.folder, 'life'), { recursive: true });

  const manual = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
  const site = /```nginx\n(.*?)```/s
    .exec(manual)![1]
    .replace('listen 80;', `listen ${new URL(origin).host};`)
    .replace('root /var/www;', `root "${hosts.folder}";`);
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const configuration = join(hosts.folder, 'nginx.conf');
  writeFileSync(
    configuration,
    `daemon off; pid nginx.pid; events {}
    http { access_log off; log_not_found off; ${buffers.map((name) => `${name}_temp_path .temp;`).join(' ')} ${site} }`,
  );
  hosts.start(nginx, ['-p', hosts.folder, '-c', configuration, '-e', 'stderr']);
  await expect(async () => expect(await request.get(`${origin}healthz`)).toBeOK()).toPass({
    timeout: 30_000,
  });

  await expectWorking(app, `${origin}life`);
  const headersOf = async (file: string) => (await request.get(`${origin}life/${file}`)).headers();
  const main = readdirSync(hosts.app).find((name) => /^main-.*js$/.test(name))!;
  const security = Object.fromEntries(
    Object.entries(SECURITY_HEADERS).map(([name, value]) => [name.toLowerCase(), value]),
  );
  expect(await headersOf(main)).toMatchObject({
    ...security,
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'gzip',
  });
  for (const file of ['', 'ngsw.json', 'ngsw-worker.js', 'manifest.webmanifest']) {
    expect(await headersOf(file)).toMatchObject({ ...security, 'cache-control': 'no-cache' });
  }
  expect(await headersOf('embed.js')).toMatchObject({ 'access-control-allow-origin': '*' });
  expect(await headersOf('')).not.toHaveProperty('access-control-allow-origin');
  expect(await headersOf('chunk-AAAAAAAA.js')).not.toHaveProperty('cache-control');
});
