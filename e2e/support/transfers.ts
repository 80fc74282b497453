import type { Page } from '@playwright/test';

/** Drops a file on the board: `text`, then `tail` as many `times`. */
export async function dropFile(page: Page, text: string, tail = '', times = 0): Promise<void> {
  await page.getByTestId('board').evaluate(
    (board, [text, tail, times]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text, tail.repeat(times)], 'dropped.rle'));
      for (const type of ['dragover', 'drop']) {
        board.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    },
    [text, tail, times] as const,
  );
}

/** Drops several files at once, given by name. */
export async function dropFiles(page: Page, files: Record<string, string>): Promise<void> {
  await page.getByTestId('board').evaluate((board, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    board.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

/** The event that Ctrl+V causes, without the system's clipboard, which parallel tests share. */
export async function pasteText(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement!.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
