import type { Page, Worker } from '@playwright/test';

/** The page's workers of one name, in the order in which they started. */
export async function workersNamed(page: Page, name: string): Promise<Worker[]> {
  const workers = page.workers();
  const names = await Promise.all(
    workers.map((worker) => worker.evaluate(() => self.name).catch(() => '')),
  );
  return workers.filter((_, at) => names[at] === name);
}
