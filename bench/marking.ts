import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../scripts/project.mjs';
import { FAULTY_PROGRAMS } from '../src/life/analysis/testing/faulty-programs';
import { BOARD_STYLES, SEPARATORS } from '../src/life/analysis/testing/print-styles';
import { history, soup, student } from '../src/life/analysis/testing/students';
import type { Section } from './section';

const STUDENTS = 30;
const ROW = 'thirty submissions, each 21 boards of 40 × 30';

export const marking: Section = {
  title: 'Marking a class',
  run({ wants, scratch, rounds, report }) {
    if (!wants(ROW)) return;
    const styles = Object.values(BOARD_STYLES);
    const faulty = FAULTY_PROGRAMS.filter(({ shape, edges }) => shape !== 'square' && !edges);
    // A third are correct, and the others each have a different mistake.
    const submissions = Array.from({ length: STUDENTS }, (_, at) => {
      const fault = at % 3 ? faulty[at % faulty.length] : undefined;
      const start = soup(at + 1, 40, 30);
      const boards = history(start, fault?.stepFrom(start) ?? student(), 21);
      const file = join(scratch, `student-${at}.txt`);
      writeFileSync(
        file,
        SEPARATORS['headings and blank lines'](boards.map(styles[(7 * at) % styles.length])),
      );
      return { file, diagnosis: fault?.diagnosis ?? '' };
    });
    const files = submissions.map(({ file }) => file);
    let best = Infinity;
    for (let round = 0; round < rounds; round++) {
      const begun = performance.now();
      const { stdout } = spawnSync(process.execPath, [CLI, 'check', ...files, '--csv'], {
        encoding: 'utf8',
      });
      best = Math.min(best, performance.now() - begun);
      const rows = stdout.split('\n').slice(1);
      const wrong = submissions.findIndex(
        ({ diagnosis }, at) =>
          !new RegExp(`,${diagnosis ? 1 : 0},\\d*,${diagnosis},`).test(rows[at] ?? ''),
      );
      if (wrong >= 0) return report.fault(`Submission ${wrong} was marked as ${rows[wrong]}`);
    }
    report.figure(ROW, best, ' ms', { atMost: 5000 });
  },
};
