import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { missingFrom } from './ranges';
import { readReport } from './read-report';
import { csvOf, reportOf } from './report';
import { addTallies, emptyTally, type Tally } from './tally';
import { countsOf } from './testing/known-soups';

const EMPTY = emptyTally({ rule: 'B3/S23', symmetry: 'C1', prefix: 'k' });
const block = { apgcode: 'xs4_33', name: 'Block' };
const early: Tally = {
  ...EMPTY,
  ranges: [[0, 10]],
  objects: [{ ...block, count: 4, samples: [1, 2, 3, 9] }],
  unsettled: [5],
};
const late: Tally = {
  ...EMPTY,
  ranges: [
    [10, 20],
    [30, 40],
  ],
  objects: [
    { apgcode: 'xp2_7', name: null, count: 7, samples: [31] },
    { ...block, count: 2, samples: [10, 11] },
  ],
  growing: [{ soup: 12, apgcode: 'yl1' }],
};

describe('tallies', () => {
  it('add up alike in either order', () => {
    expect(addTallies(late, early)).toEqual(addTallies(early, late));
    expect(addTallies(late, early)).toEqual({
      ...late,
      ranges: [
        [0, 20],
        [30, 40],
      ],
      objects: [late.objects[0], { ...block, count: 6, samples: [1, 2, 3, 9, 10] }],
      unsettled: [5],
    });
  });

  it.each<[Partial<Tally>, string]>([
    [{ ranges: [[15, 35]] }, 'both count the soups "k15" to "k19"'],
    [{ rule: 'B36/S23' }, 'the rule "B3/S23", and the other "B36/S23"'],
    [{ symmetry: 'D8_1' }, 'the symmetry "C1", and the other "D8_1"'],
    [{ prefix: 'k1' }, 'the prefix "k", and the other "k1"'],
  ])('do not add up with %j', (change, message) => {
    expect(() => addTallies(late, { ...early, ...change })).toThrow(message);
  });

  it('say which soups are missing', () => {
    expect(missingFrom([5, 50], late.ranges).join(' ')).toBe('5,10 20,30 40,50');
    expect(missingFrom([12, 18], late.ranges)).toEqual([]);
  });
});

describe('a report', () => {
  it('is read back as the same tally', () => {
    const tally = addTallies(early, late);
    expect(readReport(JSON.parse(JSON.stringify(reportOf(tally))))).toEqual(tally);
  });

  it('opens as version 2 stored it', () => {
    const file = join(__dirname, '../../../fixtures/stored/v2/search.json');
    const { ranges, objects } = readReport(JSON.parse(readFileSync(file, 'utf8')));
    expect(ranges).toEqual([[3, 6]]);
    expect(countsOf(objects)).toEqual({ xs4_33: 6, xp2_7: 4, xs6_696: 2, xs5_253: 1 });
  });

  it.each([
    [{ version: 3 }, 'newer version'],
    [{ soups: 11 }, '"soups"'],
    [{ ranges: [[10, 0]] }, '"ranges"'],
    [{ unsettled: ['k10'] }, '"unsettled"'],
    [{ objects: [{ ...block, count: -1, samples: [] }] }, '"objects.0.count"'],
  ])('is refused with %j', (change, message) => {
    expect(() => readReport({ ...reportOf(early), ...change })).toThrow(message);
  });

  it('keeps a prefix as text in CSV', () => {
    expect(csvOf({ ...early, prefix: '=a,"' }).split('\n')).toEqual([
      'apgcode,name,count,samples',
      `xs4_33,Block,4,"'=a,""1 =a,""2 =a,""3 =a,""9"`,
      `,Unsettled soup,1,"'=a,""5"`,
      '',
    ]);
  });
});
