import { test as base, expect, type BrowserContext } from '@playwright/test';
import { Workbench } from './workbench';

/** Collects what no test may cause: a console error, a CSP violation or a request to another host. */
export async function watchForFaults(context: BrowserContext): Promise<string[]> {
  const faults: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`Console: ${message.text()}`);
  });
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().message}`));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    const local = !protocol.startsWith('http') || ['127.0.0.1', 'localhost'].includes(hostname);
    if (!local) faults.push(`Outside request: ${request.url()}`);
  });
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
  return faults;
}

export const test = base.extend<{
  /** A test that provokes a fault on purpose takes it out of this list. */
  faults: string[];
  app: Workbench;
}>({
  faults: [
    async ({ context }, use) => {
      const faults = await watchForFaults(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  app: ({ page }, use) => use(new Workbench(page)),
});

export { expect };
