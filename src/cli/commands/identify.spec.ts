import { useCommandLine } from '../testing/command-line';

const { execute } = useCommandLine();
const GLIDER = 'bo$2bo$3o!';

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
    });
  });

  it('prints a report for people', () => {
    expect(execute(['identify', '-'], '10o!').stdout.split('\n')).toEqual([
      'At generation 2 it becomes an oscillator of period 15.',
      'Name:    Pentadecathlon',
      'Heat:    22.4',
      'apgcode: xp15_4r4z4r4',
      '',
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
