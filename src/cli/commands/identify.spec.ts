import { join } from 'node:path';
import { useCommandLine } from '../testing/command-line';

const { execute } = useCommandLine();
const GLIDER = 'bo$2bo$3o!';
const fixture = (name: string) => join(__dirname, '../../../fixtures/analysis', name);

describe('identify', () => {
  it('prints the fields of the contract as JSON', () => {
    const { status, stdout, stderr } = execute(['identify', '-', '--json'], GLIDER);
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toEqual({
      kind: 'spaceship',
      period: 4,
      dx: 1,
      dy: 1,
      settledAt: '0',
      apgcode: 'xq4_153',
      name: 'Glider',
      speed: 'c/4 diagonal',
      heat: 4,
      start: {
        ...{ kind: 'spaceship', period: 4, dx: 1, dy: 1, speed: 'c/4 diagonal' },
        ...{ name: 'Glider', apgcode: 'xq4_153', emits: [], becomes: null },
      },
    });
  });

  it('prints a report for people', () => {
    expect(execute(['identify', '-'], '10o!').stdout.split('\n')).toEqual([
      'It is a transient.',
      '',
      'At generation 2 it becomes an oscillator of period 15.',
      'Name:    Pentadecathlon',
      'Heat:    22.4',
      'apgcode: xp15_4r4z4r4',
      '',
    ]);
  });

  it.each([
    ['id-wrong-header.rle', ['--rule', 'B3/S01'], { kind: 'still-life' }],
    [
      'glider-in-a-box.rle',
      [],
      { kind: 'still-life', start: { kind: 'spaceship', period: 4, name: 'Glider' } },
    ],
    [
      'gun-on-a-torus.rle',
      ['--max-memory', '64'],
      {
        start: {
          ...{ kind: 'gun', period: 30, dx: 0, dy: 0, name: 'Gosper glider gun' },
          emits: [{ apgcode: 'xq4_153', count: 1 }],
        },
      },
    ],
  ])('identifies %s', (name, args, expected) => {
    const { stdout } = execute(['identify', fixture(name), '--json', ...args]);
    expect(JSON.parse(stdout)).toMatchObject(expected);
  });

  it('says first what a pattern is, and then what its board makes of it', () => {
    expect(execute(['identify', fixture('gun-on-a-torus.rle')]).stdout.split('\n', 6)).toEqual([
      'It is a gun of period 30.',
      'Name:    Gosper glider gun',
      'Each period emits:',
      '  1  Glider  xq4_153',
      '',
      expect.stringMatching(/^On this board: At generation/),
    ]);
  });

  it('says "unknown" at the limit, and still succeeds', () => {
    const args = ['identify', '-', '--max-generations', '1,000'];
    expect(execute(args, 'b2o$2o$bo!')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Unknown after 1,000 generations'),
    });
    expect(JSON.parse(execute([...args, '--json'], 'b2o$2o$bo!').stdout)).toMatchObject({
      kind: 'unknown',
      settledAt: null,
      period: null,
    });
  });

  it('takes a limit of any size', () => {
    expect(execute(['identify', '-', '--max-generations', '10^400'], GLIDER).stdout).toContain(
      'Glider',
    );
  });

  it.each([
    [['-'], 'milk, eggs', 'format'],
    [['-', '--max-memory', '0'], GLIDER, 'megabytes'],
    [['missing.rle'], '', 'Cannot read'],
    [['-', '--max-generations', '-1'], GLIDER, 'whole number'],
  ])('refuses %j with status 2', (args, input, words) => {
    expect(execute(['identify', ...args], input)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});
