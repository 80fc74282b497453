import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { LifeError } from '../errors/life-error';
import { finish } from '../common/task';
import { fromCells } from '../patterns/builder';
import { populationOf } from '../patterns/pattern';
import { drawn, listed } from '../patterns/testing/cells';
import { NO_INFO } from '../patterns/universe';
import { formatRulestring, parseRulestring } from '../rules/rulestring';
import { fromLink } from './link';
import { checksum } from './checksum';
import { pack, unpack } from './packed';

const fixture = (name: string) => new Uint8Array(readFileSync(`fixtures/stored/v1/${name}`));
const linkState = () =>
  String(Buffer.from(fixture('link.txt')))
    .trim()
    .replace('#state=', '');

describe('what version 1 stored', () => {
  it.each([
    ['an autosave', () => fixture('board.bin')],
    ['a link', () => finish(fromLink(linkState()))],
  ])('opens whole from %s', (_, bytes) => {
    const { universe, origin, info, camera } = unpack(bytes());
    expect([formatRulestring(universe), String(universe.generation)]).toEqual([
      'B36/S23:T20,16',
      '8',
    ]);
    expect(listed(universe.pattern)).toEqual(['2,3', '3,1', '3,3', '4,2', '4,3']);
    expect(listed(origin!.pattern)).toEqual(['0,1', '1,-1', '1,1', '2,0', '2,1']);
    expect(info).toEqual({
      name: 'Glider <b>é</b>',
      author: 'Richard K. Guy',
      comments: ['First line', 'Second line'],
    });
    expect(Object.values(camera!).map(Number)).toEqual([0, 0, 0.25, 0.5, 5]);
  });

  it('keeps dying states and far positions', () => {
    const far = 10n ** 30n;
    const { universe } = unpack(fixture('far-generations.bin'));
    expect([universe.rule.name, String(universe.generation)]).toEqual(['345/2/4', String(far)]);
    expect(listed(universe.pattern)).toEqual(listed(drawn(['x23', '.x.'], far, -far)));
  });

  it('keeps a shared tree shared', () => {
    expect(String(populationOf(unpack(fixture('shared-tree.bin')).universe.pattern))).toBe(
      String(2n ** 80n),
    );
  });
});

describe('what version 2 stored', () => {
  const sample = (name: string) => readFileSync(`fixtures/stored/v2/${name}`);
  it.each([
    ['an autosave', () => new Uint8Array(sample('board.bin'))],
    ['a link', () => finish(fromLink(String(sample('link.txt')).trim().replace('#state=', '')))],
  ])('opens whole from %s', (_, bytes) => {
    const { universe, origin, info, camera, screen } = unpack(bytes());
    expect([formatRulestring(universe), String(universe.generation)]).toEqual([
      'B36/S23:T20,16',
      '8',
    ]);
    expect(listed(universe.pattern)).toEqual(['2,3', '3,1', '3,3', '4,2', '4,3']);
    expect(listed(origin!.pattern)).toEqual(['0,1', '1,-1', '1,1', '2,0', '2,1']);
    expect([info.name, camera!.zoom, screen]).toEqual([
      'Glider <b>é</b>',
      5,
      { width: 1200, height: 700 },
    ]);
  });
});

describe('packing', () => {
  it('gives back any cells and any text', () => {
    const place = fc.oneof(fc.bigInt(-99n, 99n), fc.bigInt(-(2n ** 200n), 2n ** 200n));
    const cells = fc.uniqueArray(
      fc.record({ x: place, y: place, state: fc.integer({ min: 1, max: 255 }) }),
      {
        selector: ({ x, y }) => `${x},${y}`,
      },
    );
    const property = fc.property(cells, fc.string({ unit: 'binary' }), (list, name) => {
      const universe = { ...parseRulestring('23/3/256'), pattern: fromCells(list), generation: 7n };
      const saved = unpack(pack({ universe, info: { ...NO_INFO, name } }));
      expect([listed(saved.universe.pattern), saved.info.name]).toEqual([listed(list), name]);
    });
    fc.assert(property, { seed: 3, numRuns: 30 });
  });

  it('notices any changed byte, and any cut', () => {
    const whole = fixture('board.bin');
    for (let at = 0; at < whole.length; at++) {
      expect(() =>
        unpack(whole.map((byte, place) => (place === at ? byte ^ (1 << (at % 8)) : byte))),
      ).toThrow(LifeError);
      if (at % 4 === 0) expect(() => unpack(whole.slice(0, at))).toThrow('damaged');
    }
  });

  it('gives a pattern or a refusal for wrong words under a right checksum', () => {
    const property = fc.property(fc.nat(), fc.oneof(fc.nat(40), fc.nat()), (place, value) => {
      const words = new Uint32Array(fixture('shared-tree.bin').buffer);
      words[3 + (place % (words.length - 3))] = value;
      words[2] = checksum(words.subarray(3));
      try {
        return populationOf(unpack(new Uint8Array(words.buffer)).universe.pattern) >= 0n;
      } catch (error) {
        return error instanceof LifeError;
      }
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });

  it('names a newer version as such', () => {
    const bytes = fixture('board.bin');
    bytes[4] = 3;
    expect(() => unpack(bytes)).toThrow('newer version');
    expect(() => finish(fromLink('3.AAAA'))).toThrow('newer version');
  });

  it.each(['', 'x', '1.', '1.%%%', linkState().slice(0, -20)])(
    'refuses a broken link (%#)',
    (state) => {
      expect(() => unpack(finish(fromLink(state)))).toThrow('damaged');
    },
  );
});
