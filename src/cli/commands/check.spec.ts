import { strToU8, zipSync } from 'fflate';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
    [[], 'Segmentation fault', 'Segmentation fault'],
    [['--generations', '0'], WRAPPING, 'from 1 to'],
    [['--start', 'missing.rle'], WRAPPING, 'missing.rle'],
    [['--start', '-'], WRAPPING, 'only once'],
    [['--csv', '--rule', 'B9'], WRAPPING, 'not valid'],
    [Array(1000).fill('a.txt'), WRAPPING, 'limit of 1,000'],
    [['--edges', 'round'], WRAPPING, 'dead, wrap'],
    [['--rule', 'B9'], WRAPPING, 'not valid'],
  ])('exits with 2 when it cannot judge (%#)', (options, input, words) => {
    expect(execute(['check', '-', ...options], input)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});

describe('marking a class', () => {
  const save = (name: string, content: string | Uint8Array) => {
    writeFileSync(join(folder, name), content);
    return name;
  };
  const rowsOf = (csv: string) => csv.trimEnd().split('\n');

  it('prints a row for each file, whatever the others hold, and exits with the highest status', () => {
    const files = [save('=1+1.txt', WRAPPING), 'missing.txt', save('b, "c".txt', COUNTS_ITSELF)];
    const { status, stdout } = execute(['check', ...files, '--csv']);
    expect(rowsOf(stdout)).toEqual([
      'file,status,generation,diagnosis,likely,detail',
      expect.stringMatching(/^'=1\+1\.txt,0,,,/),
      expect.stringMatching(/^missing\.txt,2,,,,.*no such file/),
      expect.stringMatching(/^"b, ""c""\.txt",1,1,counts-itself,/),
    ]);
    expect(status).toBe(2);
    expect(execute(['check', files[0], files[2], '--csv']).status).toBe(1);
    expect(execute(['check', files[0], '--csv']).status).toBe(0);
  });

  it('holds all to --start and --generations', () => {
    const start = save('start.csv', BLINKER.join('\n'));
    const files = [save('a.txt', WRAPPING), save('b.txt', plainly(history(BLINKER, student(), 3)))];
    const { stdout } = execute([
      'check',
      ...files,
      '--start',
      start,
      '--generations',
      '4',
      '--json',
    ]);
    expect(JSON.parse(stdout).files).toMatchObject([
      { file: 'a.txt', status: 1, generation: 0, diagnosis: 'wrong-start' },
      { file: 'b.txt', status: 1, generation: 3, diagnosis: 'wrong-length' },
    ]);
  });

  it('marks a zip, tallies it, and keeps the feedback inside its folder', () => {
    const archive = zipSync({
      '../ada.txt': strToU8(COUNTS_ITSELF),
      'ADA.out': strToU8(COUNTS_ITSELF),
      'bo/out.txt': strToU8(WRAPPING),
      'cy.docx': zipSync({ '[Content_Types].xml': strToU8('<a/>') }),
      '__MACOSX/._ada.txt': strToU8('x'),
    });
    const { stdout } = execute(['check', save('class.zip', archive), '--out-dir', 'feedback']);
    expect(stdout).toMatch(/4 files:\n +1 +Correct\n +2 +Counts the cell itself\n +1 +No verdict/);
    expect(stdout).toMatch(/cy\.docx +No verdict.*office document/);
    expect(readdirSync(join(folder, 'feedback')).sort()).toEqual([
      'ADA-2-feedback.txt',
      'ada-feedback.txt',
      'bo-out-feedback.txt',
      'cy-feedback.txt',
    ]);
    expect(readFileSync(join(folder, 'feedback/ada-feedback.txt'), 'utf8')).toContain(
      'own neighbours',
    );
  });

  it('goes on after a damaged zip', () => {
    const cut = save('cut.zip', zipSync({ 'a.txt': strToU8(WRAPPING) }).subarray(0, 60));
    expect(
      rowsOf(execute(['check', cut, save('a.txt', WRAPPING), '--csv']).stdout).slice(1),
    ).toEqual([
      expect.stringMatching(/^cut\.zip,2,.*damaged/),
      expect.stringMatching(/^a\.txt,0,/),
    ]);
  });
});
