import { resolve } from 'node:path';
import { useCommandLine } from '../testing/command-line';

const { execute } = useCommandLine();
const R_PENTOMINO = 'b2o$2o$bo!';
const CENTURY = '2b2o$3o$bo!';

describe('census', () => {
  it('prints the objects as JSON, the commonest first', () => {
    const { status, stdout } = execute(['census', '-', '--json'], R_PENTOMINO);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      settledAt: '1103',
      objects: [
        { apgcode: 'xs4_33', name: 'Block', count: 8 },
        { apgcode: 'xq4_153', name: 'Glider', count: 6 },
        { apgcode: 'xp2_7', name: 'Blinker', count: 4 },
        { apgcode: 'xs6_696', name: 'Beehive', count: 4 },
        { apgcode: 'xs5_253', name: 'Boat', count: 1 },
        { apgcode: 'xs6_356', name: 'Ship', count: 1 },
        { apgcode: 'xs7_2596', name: 'Loaf', count: 1 },
      ],
    });
  });

  it('prints a table, or CSV', () => {
    expect(execute(['census', '-'], CENTURY).stdout).toBe(
      'Settles at generation 103 into 4 objects.\n  3  Block    xs4_33\n  1  Blinker  xp2_7\n',
    );
    expect(execute(['census', '-', '--csv'], CENTURY).stdout).toBe(
      'apgcode,name,count\nxs4_33,Block,3\nxp2_7,Blinker,1\n',
    );
  });

  it('describes an object that has neither code nor name', () => {
    const ring = 'x = 4, y = 4, rule = B3/S2:T4,4\n4o2$4o!';
    expect(execute(['census', '-', '--csv'], ring).stdout).toBe(
      'apgcode,name,count\n,8-cell still life,1\n',
    );
    expect(JSON.parse(execute(['census', '-', '--json'], ring).stdout).objects).toEqual([
      {
        apgcode: null,
        name: null,
        count: 1,
        kind: 'still-life',
        period: 1,
        speed: null,
        population: 8,
      },
    ]);
  });

  it('says when the pattern has not settled', () => {
    const args = ['census', '-', '--max-generations', '100'];
    expect(JSON.parse(execute([...args, '--json'], R_PENTOMINO).stdout)).toEqual({
      settledAt: null,
      objects: [],
    });
    expect(execute([...args, '--csv'], R_PENTOMINO)).toEqual({
      status: 0,
      stdout: 'apgcode,name,count\n',
      stderr: expect.stringContaining('Unknown after 100 generations'),
    });
  });

  it('says that a gun grows for ever', () => {
    const gun = ['census', resolve('fixtures/analysis/gun-on-a-torus.rle'), '--rule', 'B3/S23'];
    expect(execute([...gun, '--max-generations', '10^12']).stdout).toContain('grows for ever');
  });

  it('refuses --json with --csv', () => {
    expect(execute(['census', '-', '--json', '--csv'], CENTURY)).toMatchObject({
      status: 2,
      stdout: '',
    });
  });
});

describe('census --now', () => {
  /** A block, a glider that flies at it, and an R-pentomino. */
  const BUSY = '#CXRLE Pos=0,0 Gen=7\nx = 43, y = 11\nbo39b2o$2bo37b2o$3o38bo7$9b2o$9b2o!';

  it('counts what is there, and lists what is active apart', () => {
    expect(JSON.parse(execute(['census', '-', '--now', '--json'], BUSY).stdout)).toEqual({
      generation: '7',
      settledAt: null,
      objects: [
        { apgcode: 'xq4_153', name: 'Glider', count: 1 },
        { apgcode: 'xs4_33', name: 'Block', count: 1 },
      ],
      active: [{ population: 5, x: '40', y: '0', width: '3', height: '3' }],
    });
    expect(execute(['census', '-', '--now'], BUSY).stdout).toContain(
      'Still active:\n  5 cells in 3 × 3 at (40, 0)\n',
    );
  });

  it('warns that a CSV leaves the active cells out', () => {
    expect(execute(['census', '-', '--now', '--csv'], BUSY)).toEqual({
      status: 0,
      stdout: 'apgcode,name,count\nxq4_153,Glider,1\nxs4_33,Block,1\n',
      stderr: expect.stringContaining('5 cells in 1 active region'),
    });
  });

  it("takes another rule than the file's", () => {
    const { stdout } = execute(['census', '-', '--now', '--rule', 'B3/S01', '--json'], 'obo!');
    expect(JSON.parse(stdout)).toMatchObject({ objects: [{ apgcode: 'xs1_1', count: 2 }] });
  });
});
