import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainly } from '../../life/analysis/testing/print-styles';
import { gridOf, history, soup, student, wrap } from '../../life/analysis/testing/students';
import { useCommandLine } from '../testing/command-line';

const { execute, folder } = useCommandLine();
const WRAPPING = plainly(history(soup(1, 10, 8), student({ peek: wrap }), 4));
const BLINKER = gridOf(['.....', '.....', '.xxx.', '.....', '.....']);
const COUNTS_ITSELF = plainly(history(BLINKER, student({ countsItself: true }), 3));

describe('check', () => {
  it('exits with 0 for a correct program, read from a file that Windows saved', () => {
    writeFileSync(join(folder, 'out.txt'), `\ufeff${WRAPPING.replaceAll('\n', '\r\n')}`, 'utf16le');
    const { status, stdout } = execute(['check', 'out.txt', '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      correct: true,
      generation: null,
      cell: null,
      diagnosis: null,
      edges: ['wrap'],
    });
    expect(execute(['check', 'out.txt']).stdout).toMatch(
      /^Correct: all 4 boards follow B3\/S23, with edges that wrap/,
    );
  });

  it('exits with 1 for a mistake, and names it', () => {
    const { status, stdout } = execute(['check', '-', '--json'], COUNTS_ITSELF);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      correct: false,
      generation: 1,
      cell: { x: 1, y: 2 },
      diagnosis: 'counts-itself',
    });
  });

  it('shows the wrong generation beside the right one', () => {
    const { stdout } = execute(['check', '-'], COUNTS_ITSELF);
    expect(stdout).toMatch(/^\.xxx\. +\.!x!\. +\.\.x\.\.$/m);
    expect(stdout).toContain('has 1 live neighbour, so it dies of underpopulation');
    expect(stdout).toContain('one of its own neighbours');
  });

  it('holds a program to --edges and --rule', () => {
    const diagnosisWith = (...options: string[]) =>
      JSON.parse(execute(['check', '-', '--json', ...options], WRAPPING).stdout).diagnosis;
    expect(diagnosisWith('--edges', 'dead')).toBe('wrong-edges');
    expect(diagnosisWith('--rule', 'B3/S234')).toBe('other-rule');
  });

  it.each([
    [[], 'Segmentation fault', 'No boards'],
    [['--edges', 'round'], WRAPPING, 'dead, wrap'],
    [['--rule', 'B9'], WRAPPING, 'not valid'],
  ])('exits with 2 when it cannot judge (%j)', (options, input, words) => {
    expect(execute(['check', '-', ...options], input)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});
