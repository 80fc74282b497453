import { expect } from '@playwright/test';
import { dropFile, pasteText } from './transfers';
import type { Workbench } from './workbench';

export type Move = () => Promise<unknown>;

/** A person who does things at random, the same things for the same seed. */
export class Monkey {
  constructor(
    private readonly app: Workbench,
    private seed: number,
  ) {}

  /** Makes `count` moves, each chosen in proportion to its weight. */
  async play(count: number, moves: [weight: number, move: Move][]): Promise<void> {
    await this.reachThroughBars();
    const urn = moves.flatMap(([weight, move]) => Array<Move>(weight).fill(move));
    for (let made = 0; made < count; made++) await this.pick(urn)();
  }

  keys(list: string): Move {
    return () => this.app.press(this.pick(list.split(' ')));
  }

  /** A click or a drag, clear of the bars that float over the board. */
  drag(button: 'left' | 'right'): Move {
    const { mouse } = this.app.page;
    return async () => {
      await mouse.move(...this.place());
      await mouse.down({ button });
      if (this.below(2)) await mouse.move(...this.place());
      await mouse.up({ button });
    };
  }

  wheel(): Move {
    return () => this.app.page.mouse.wheel(0, this.below(800) - 400);
  }

  paste(texts: string[]): Move {
    return () => pasteText(this.app.page, this.pick(texts));
  }

  drop(texts: string[]): Move {
    return () => dropFile(this.app.page, this.pick(texts));
  }

  /** Runs one of some commands from the palette, if it can run now. */
  command(names: string[]): Move {
    return async () => {
      await this.app.press('Control+k');
      await this.app.page.getByRole('combobox', { name: 'Find a command' }).fill(this.pick(names));
      // Until the next frame, the list still shows every command.
      await this.app.page.evaluate(() => new Promise(requestAnimationFrame));
      await this.app.press(
        (await this.app.dialog.getByRole('option').count()) ? 'Enter' : 'Escape',
      );
      await expect(this.app.dialog).toHaveCount(0);
    };
  }

  resizeWindow(): Move {
    return () =>
      this.app.page.setViewportSize({ width: 360 + this.below(700), height: 640 + this.below(99) });
  }

  resizeBoard(): Move {
    const { app } = this;
    return async () => {
      await app.menu('Board', 'Edges');
      await app.button(this.pick(['Dead', 'Torus', 'Klein bottle', 'Sphere'])).click();
      const side = String(1 + this.below(200));
      await app.dialog.getByRole('textbox', { name: 'Width' }).fill(side);
      await app.press('Tab', ...side);
      await app.press('Enter');
      await expect(async () => {
        if (await app.button('Cut and resize').isVisible())
          await app.button('Cut and resize').click({ timeout: 5000 });
        expect(await app.page.locator('mat-dialog-container').count()).toBe(0);
      }).toPass({ intervals: [50] });
    };
  }

  /**
   * The selection's bar follows the selection, so no place is clear of it. A click there could open
   * a menu, which would then take every key.
   */
  private reachThroughBars(): Promise<void> {
    return this.app.page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('lw-context-bar * { pointer-events: none !important }');
      document.adoptedStyleSheets.push(sheet);
    });
  }

  private place(): [number, number] {
    const { width, height } = this.app.page.viewportSize()!;
    return [width / 2 - 110 + this.below(220), height / 2 - 110 + this.below(130)];
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Lehmer's generator. */
  private below(limit: number): number {
    this.seed = (this.seed * 48271) % (2 ** 31 - 1);
    return this.seed % limit;
  }
}
