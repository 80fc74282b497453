import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.mjs';
import { needProgram } from './hosts';

/**
 * Runs a script in a page of Firefox, and gives its answer with the page's uncaught errors. Puppeteer
 * lets go first: while a debugger is attached, a worker that starts another may hang for good.
 */
export async function runInFirefoxAlone(
  hosts: { listen(handler: RequestListener): Promise<string> },
  serve: RequestListener,
  scripts: { prepare(): void; run(): Promise<unknown> },
): Promise<unknown> {
  const executablePath = needProgram(findFirefox(), 'Firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  const firefox = browser.process()!;
  const exit = once(firefox, 'exit');
  const alone = new EventTarget();
  const isAlone = once(alone, 'start');
  try {
    const address = await hosts.listen(async (request, response) => {
      if (request.url !== '/start' && request.url !== '/end') return serve(request, response);
      await isAlone;
      const detail = await text(request);
      if (detail) alone.dispatchEvent(new CustomEvent('end', { detail }));
      response.end();
    });
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(scripts.prepare);
    await page.evaluateOnNewDocument(`{
      const faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
      fetch('start')
        .then(${scripts.run})
        .catch((error) => void faults.push(String(error)))
        .then((answer) => fetch('end', { method: 'POST', body: JSON.stringify({ answer, faults }) }));
    }`);
    await page.goto(address);
    await browser.disconnect();
    alone.dispatchEvent(new Event('start'));
    const [{ detail }] = await once(alone, 'end', { signal: AbortSignal.timeout(150_000) });
    return JSON.parse(detail);
  } finally {
    firefox.kill();
    await exit;
  }
}
