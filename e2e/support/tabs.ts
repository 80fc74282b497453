import { BLINKER, boardRle, GLIDER } from './boards';
import { expect } from './test';
import { dropFiles } from './transfers';
import type { Workbench } from './workbench';

export const named = (name: string, rle: string) => `#N ${name}\n${rle}`;

/** Leaves the tabs Glider, Blinker and Block, with the first active. */
export async function visitThree(app: Workbench): Promise<void> {
  await app.visit(named('Glider', boardRle(GLIDER)));
  await dropFiles(app.page, { 'Blinker.rle': boardRle(BLINKER), 'Block.rle': '2o$2o!' });
  await expect(app.tabs).toHaveText(['Glider', 'Blinker', 'Block']);
  await app.showTab('Glider');
  await app.expectCells(GLIDER);
}
