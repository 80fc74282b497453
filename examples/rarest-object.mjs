// Searches soups, and prints the soup that made the rarest object.
import { Board, search } from 'life-workbench';

const { objects } = await search({ prefix: 'k_a', soups: 300 });
const rarest = objects[objects.length - 1];
const [seed] = rarest.samples;
console.log(`#C ${rarest.name ?? rarest.apgcode} came from the seed ${seed}.`);
console.log(await (await Board.soup(seed)).write('rle'));
