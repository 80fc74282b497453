import { expect, type Page } from '@playwright/test';

type Store = 'boards' | 'patterns';

/** Opens the app's database in a page, and does one request. Blobs travel as arrays of bytes. */
function request(
  page: Page,
  store: Store,
  record?: { id: string; packed?: number[] },
  cells?: number[],
) {
  return page.evaluate(
    async ([name, value, bytes]) => {
      const done = <T>(pending: IDBRequest<T>) =>
        new Promise<T>((resolve, reject) => {
          pending.onsuccess = () => resolve(pending.result);
          pending.onerror = () => reject(pending.error);
        });
      const opening = indexedDB.open('life-workbench');
      opening.onupgradeneeded = () =>
        ['boards', 'patterns', ...(bytes ? ['cells'] : [])].forEach((each) =>
          opening.result.createObjectStore(each),
        );
      const database = await done(opening);
      if (bytes)
        database
          .transaction('cells', 'readwrite')
          .objectStore('cells')
          .put(Uint8Array.from(bytes), value!.id);
      const records = database.transaction(name, 'readwrite').objectStore(name);
      if (value)
        records.put(
          value.packed ? { ...value, packed: new Blob([Uint8Array.from(value.packed)]) } : value,
          value.id,
        );
      const all = await done(records.getAll());
      database.close();
      return Promise.all(
        all.map(async (each) =>
          each.packed
            ? { ...each, packed: [...new Uint8Array(await each.packed.arrayBuffer())] }
            : each,
        ),
      );
    },
    [store, record, cells] as const,
  );
}

export const storedRecords = (page: Page, store: Store = 'boards') => request(page, store);

/** Stores a record before the app has started, from another page of its origin. Only with
 * `cells` does the database get the store that version 2 added. */
export async function plantRecord(
  page: Page,
  store: Store,
  record,
  cells?: number[],
): Promise<void> {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('./blank');
  await request(page, store, record, cells);
}

/** Waits until some autosave's summary starts with these words. */
export async function expectAutosaved(page: Page, summary: string): Promise<void> {
  await expect
    .poll(async () => (await storedRecords(page)).map((record) => String(record.summary)))
    .toContainEqual(expect.stringMatching(new RegExp(`^${summary}`)));
}

/** Makes every write of a board wait, until the function that this returns is called. */
export async function holdStorage(page: Page): Promise<() => Promise<void>> {
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open('life-workbench');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const boards = opening.result.transaction('boards', 'readwrite').objectStore('boards');
    const hold = { holds: true };
    const goOn = () => hold.holds && (boards.count().onsuccess = goOn);
    goOn();
    return hold;
  });
  return () => hold.evaluate((hold) => void (hold.holds = false));
}
