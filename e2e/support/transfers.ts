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
