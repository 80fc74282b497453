import { expect, type Download, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { boardRle } from './boards';

/** Drives the app as a person does: by roles, names, keys and the pointer. */
export class Workbench {
  readonly board: Locator;
  readonly dialog: Locator;
  readonly tabs: Locator;
  /** The snack bar. */
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByTestId('board');
    this.dialog = page.getByRole('dialog');
    this.tabs = page.getByRole('tab');
    this.notice = page.locator('mat-snack-bar-container').last();
  }

  /**
   * Opens the app, with a pattern in any format if one is given. A first visit then has no welcome,
   * and shows its whole board.
   */
  async visit(pattern?: string): Promise<void> {
    await this.page.addInitScript(() => {
      try {
        if (window === top) localStorage.setItem('life-workbench.welcomed', 'yes');
      } catch {
        // Some tests block the storage.
      }
    });
    await this.page.goto(
      pattern === undefined ? './' : `./#pattern=${encodeURIComponent(pattern)}`,
    );
    await this.page.getByTestId('generation').waitFor();
    const isDefault = this.page.getByRole('banner').filter({ hasText: 'R-pentomino' });
    if (pattern === undefined && (await isDefault.count())) await this.press('f');
  }

  /** Opens the app on a square board, and waits until that is fitted and painted. */
  async visitBoard(live: string[], side = 10, rule?: string, edges?: string): Promise<void> {
    await this.visit(boardRle(live, side, rule, edges));
    await expect(this.page.getByTestId('size')).toContainText(`${side} × ${side}`);
    await this.pointOf(0, 0);
    await this.expectCells(live);
  }

  /** Presses keys one after another. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  tab(name: string): Locator {
    return this.page.getByRole('tab', { name, exact: true });
  }

  async showTab(name: string): Promise<void> {
    await this.tab(name).click();
    await expect(this.tab(name)).toHaveAttribute('aria-selected', 'true');
  }

  /** The item of an open menu whose name starts with `words`. */
  item(words: string): Locator {
    const name = new RegExp(`^${words}(?![\\w ])|^${words}:`);
    const [plain, checkbox, radio] = (
      ['menuitem', 'menuitemcheckbox', 'menuitemradio'] as const
    ).map((role) => this.page.getByRole('menu').last().getByRole(role, { name }));
    return plain.or(checkbox).or(radio);
  }

  /** Opens a menu of the toolbar, which on a phone may be in the overflow. */
  async openMenu(name: string): Promise<void> {
    const menus = this.page.getByRole('navigation');
    const own = menus.getByRole('button', { name, exact: true });
    const overflow = menus.getByRole('button', { name: 'More menus' });
    await own.or(overflow).first().waitFor();
    // The overflow shuts when the board takes the focus, which an earlier key may still cause.
    await expect(async () => {
      if (!(await own.count())) await overflow.click({ timeout: 15_000 });
      await own.click({ timeout: 15_000 });
    }).toPass();
  }

  async menu(name: string, ...path: string[]): Promise<void> {
    await this.openMenu(name);
    for (const words of path) await this.item(words).click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  /** Fills in the open dialog, presses one of its buttons, and waits for it to close. */
  async confirm(button: string, fields: Record<string, string> = {}): Promise<void> {
    for (const [name, value] of Object.entries(fields)) {
      await this.dialog.getByRole('textbox', { name, exact: true }).fill(value);
    }
    await this.dialog.getByRole('button', { name: button, exact: true }).click();
    await expect(this.dialog).toHaveCount(0);
  }

  /** Types a rule into the Rule panel, applies it, and closes the panel. */
  async applyRule(rule: string): Promise<void> {
    await this.menu('Board', 'Rule');
    await this.page.getByRole('textbox', { name: 'Rule', exact: true }).fill(rule);
    await this.button('Apply').click();
    await this.button('Close panel').click();
  }

  async goTo(generation: string): Promise<void> {
    await this.menu('Simulation', 'Go to');
    await this.confirm('Go', { Generation: generation });
  }

  async expectState(generation: number | bigint, population?: number | bigint): Promise<void> {
    await expect(this.page.getByTestId('generation')).toHaveAttribute(
      'data-value',
      String(generation),
    );
    if (population === undefined) return;
    await expect(this.page.getByTestId('population')).toHaveAttribute(
      'data-value',
      String(population),
    );
  }

  async count(of: 'generation' | 'population'): Promise<number> {
    return Number(await this.page.getByTestId(of).getAttribute('data-value'));
  }

  async openFile(content: string | Buffer, name = 'pattern.rle'): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.menu('File', 'Open');
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async downloaded(act: () => Promise<unknown>): Promise<{ name: string; content: Buffer }> {
    const [download]: [Download, unknown] = await Promise.all([
      this.page.waitForEvent('download'),
      act(),
    ]);
    return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
  }

  /** The board as the text of a saved RLE file. */
  async savedRle(): Promise<string> {
    await this.menu('File', 'Save');
    return String((await this.downloaded(() => this.confirm('Save'))).content);
  }

  /** The middle of a cell of a fitted, bounded board, counted from its top left, in page pixels. */
  async pointOf(column: number, row: number): Promise<{ x: number; y: number }> {
    let look = await this.look();
    // A new board can be painted once before the camera has fitted it.
    await expect.poll(async () => look.fills || (look = await this.look()).fills).toBe(true);
    const { left, top, cell } = look;
    return { x: left + (column + 0.5) * cell, y: top + (row + 0.5) * cell };
  }

  async clickCell(column: number, row: number): Promise<void> {
    const { x, y } = await this.pointOf(column, row);
    await this.page.mouse.click(x, y);
  }

  /** Clicks an empty cell far from the first visit's R-pentomino, which is shown close up. */
  async clickEmptyCell(): Promise<void> {
    await this.menu('View', 'Fit');
    await this.clickCell(10, 70);
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    const [start, end] = [await this.pointOf(...from), await this.pointOf(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  /** Waits until a fitted, bounded board shows exactly these cells, each as `column,row`. */
  async expectCells(cells: string[]): Promise<void> {
    await expect
      .poll(async () => {
        const { cell, painted } = await this.look();
        return cell > 0 ? painted.sort() : 'no whole board';
      })
      .toEqual([...cells].sort());
  }

  /** Reads a fitted, bounded board off the canvas's pixels. `cell` is 0 until there is one. */
  look(): Promise<{
    left: number;
    top: number;
    cell: number;
    /** The board takes most of the canvas's width or height. */
    fills: boolean;
    painted: string[];
    colours: Record<string, string>;
  }> {
    return this.board.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const size = document.querySelector('[data-testid=size]')?.textContent ?? '';
      const [columns, rows] = (size.replaceAll(',', '').match(/\d+/g) ?? []).map(Number);
      const { width, height } = canvas;
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const [first, last] = [
        pixels.findIndex((p) => p !== pixels[0]),
        pixels.findLastIndex((p) => p !== pixels[0]),
      ];
      const [left, top] = [first % width, Math.floor(first / width)];
      const cell = ((last % width) + 1 - left) / columns;
      const square = Math.abs(Math.floor(last / width) + 1 - top - cell * rows) <= 2;
      const isStretched = Math.abs((height * canvas.clientWidth) / width - canvas.clientHeight) > 4;
      if (first < 0 || !square || isStretched)
        return { left: 0, top: 0, cell: 0, fills: false, painted: [], colours: {} };

      const colours: Record<string, string> = {};
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const pixel =
            pixels[
              Math.floor(top + (row + 0.7) * cell) * width +
                Math.floor(left + (column + 0.85) * cell)
            ];
          const hex = [0, 8, 16].map((shift) =>
            ((pixel >> shift) & 255).toString(16).padStart(2, '0'),
          );
          colours[`${column},${row}`] = `#${hex.join('')}`;
        }
      }
      // Dead cells are white on a light surround, and near black on a dark one.
      const dead = (pixels[0] & 255) > 128 ? ['#ffffff'] : ['#000000', '#0d0f13'];
      const painted = Object.keys(colours).filter((place) => !dead.includes(colours[place]));
      const box = canvas.getBoundingClientRect();
      const scale = box.width / width;
      return {
        left: box.left + left * scale,
        top: box.top + top * scale,
        cell: cell * scale,
        fills: Math.max((cell * columns) / width, (cell * rows) / height) > 0.75,
        painted,
        colours,
      };
    });
  }
}
