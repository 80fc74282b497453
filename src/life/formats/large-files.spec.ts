import { finish } from '../common/task';
import { boundsOf, populationOf, stateAt } from '../patterns/pattern';
import { listed } from '../patterns/testing/cells';
import { TreeStore } from '../patterns/tree-store';
import { NO_INFO } from '../patterns/universe';
import { readPattern } from './read';
import { writePattern } from './write';

const read = (text: string | Uint8Array) => finish(readPattern(text)).universe;

/** The most memory that the reader has counted at any time. */
function peakBytes(act: () => void): number {
  const { charge } = TreeStore.prototype;
  let peak = 0;
  TreeStore.prototype.charge = function (bytes) {
    charge.call(this, bytes);
    peak = Math.max(peak, (this as unknown as { bytes: number }).bytes);
  };
  try {
    act();
  } finally {
    TreeStore.prototype.charge = charge;
  }
  return peak;
}

function scattered(count: number, bits: number): string[] {
  let state = 7n;
  const next = () => BigInt.asIntN(bits, (state = (state * 3n ** 700n + 1n) % (2n ** 1279n - 1n)));
  return Array.from({ length: count }, () => `${next()} ${next()}`);
}

it('keeps the equal tiles of a very long row as one', () => {
  const bytes = peakBytes(() => {
    const { pattern } = read(`${'63bo'.repeat(400_000)}bo$o!`);
    expect(Number(populationOf(pattern))).toBe(400_002);
    expect(boundsOf(pattern)).toMatchObject({ width: 25_600_002n, height: 2n });
    const states = [-2n, -1n, 0n, 1n].map((dx) => stateAt(pattern, 25_600_000n + dx, 0n));
    expect(states).toEqual([0, 1, 0, 1]);
  });
  expect(bytes).toBeLessThan(50e6);
});

it('names the limit on cells before their tiles have filled the memory', () => {
  const refuse = () => expect(() => read(`${'99ob'.repeat(5_100_000)}!`)).toThrow('500 million');
  expect(peakBytes(refuse)).toBeLessThan(50e6);
});

it('refuses cells that are too scattered before it makes their branches', () => {
  const file = `#Life 1.06\n${scattered(8000, 1000).join('\n')}`;
  expect(peakBytes(() => expect(() => read(file)).toThrow('scattered'))).toBeLessThan(50e6);
});

it('writes scattered cells as a macrocell that has the same cells', () => {
  const cells = [...scattered(300, 40), '5 5', '6 5', '69 70', '-1 0'];
  const file = Buffer.concat(
    finish(writePattern('mc', read(`#Life 1.06\n${cells.join('\n')}`), NO_INFO)),
  );
  expect(listed(read(file).pattern).sort()).toEqual(
    cells.map((cell) => cell.replace(' ', ',')).sort(),
  );
});
