// Crashes two gliders into each other in every lane and at every timing, and lists what is left.
import { Board } from 'life-workbench';

/** It flies to the south-east. */
const first = await Board.open('bo$2bo$3o!');
/** The second is a mirror image of it, and comes from the north-east or from the south-east. */
const MIRRORS = { 'from the side': 1n, 'head-on': -1n };
const GAP = 16n;

/** @type {Map<string, string>} */
const outcomes = new Map();
for (const [angle, mirror] of Object.entries(MIRRORS)) {
  const second = first.clone();
  for (let phase = 0; phase < 4; phase++, await second.run(1)) {
    for (let lane = -10n; lane <= 10n; lane++) {
      for (const gap of [GAP, GAP + 1n]) {
        const board = first.clone();
        const top = lane + (mirror < 0 ? GAP : 0n);
        for (const { x, y } of second.cells()) board.set(gap - x, top + mirror * y, 1);

        const { objects } = await board.census();
        const left = objects.map((row) => `${row.count} ${row.name ?? row.apgcode}`).join(', ');
        outcomes.set(left || 'Nothing', `${angle}, phase ${phase}, lane ${lane}, gap ${gap}`);
      }
    }
  }
}
// Gliders that miss each other are no collision.
outcomes.delete('2 Glider');
for (const [left, how] of [...outcomes].sort()) console.log(`${left} (${how})`);
