import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.mjs';
import { CLI } from '../../scripts/project.mjs';
import { Report } from '../report';
import { App } from './app';
import { SCENES, type Stage } from './scenes';

/** `npm run bench:ui -- soup` runs only the scenes with that word in their title. */
const filter = (process.argv[2] ?? '').toLowerCase();
const scenes = Object.entries(SCENES).filter(([title]) => title.toLowerCase().includes(filter));

const server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [address = ''] = /http:\/\/\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
const scratch = mkdtempSync(join(tmpdir(), 'life-bench-'));
const report = new Report();
try {
  // Chromium's sandbox does not start as root, as in a container.
  const args = [...BROWSER_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const browser = await puppeteer.launch({ executablePath: findBrowser(), args });
  console.log(
    `${cpus()[0]?.model}, ${cpus().length} cores, ${await browser.version()}, 1920 × 1080.`,
  );
  const open: Stage['open'] = (settings = {}, probed) =>
    App.open(browser, address, settings, probed);
  for (const [title, play] of scenes) {
    report.section(title);
    await play({ open, report, scratch, rounds: 3, hasGolly: false, wants: () => true });
  }
  await browser.close();
} finally {
  server.kill();
  rmSync(scratch, { recursive: true, force: true });
}

if (scenes.length === 0) console.error('No scene has that in its title.');
if (report.missed.length) console.log(`\nTargets missed: ${report.missed.join('; ')}`);
process.exitCode = scenes.length === 0 || report.faults.length ? 1 : 0;
