// Runs the R-pentomino until it settles, unless that takes a minute, and draws the result.
import { writeFile } from 'node:fs/promises';
import { Board } from 'life-workbench';

const board = await Board.open('b2o$2o$bo!');
const { settledAt } = await board.census();
await board.run(BigInt(settledAt ?? 0), {
  signal: AbortSignal.timeout(60_000),
  onProgress: (share) => console.error(`${Math.floor(100 * share)}%`),
});
await writeFile('r-pentomino.png', await board.render('png', { theme: 'dark', cellSize: 2 }));
console.log(`Generation ${board.generation} has ${board.population} cells.`);
