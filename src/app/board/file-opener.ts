import { inject, Injectable } from '@angular/core';
import { Subject } from 'rxjs';
import { quote } from '../../life/errors/life-error';
import type { Result } from '../../life/errors/result';
import { plural } from '../../life/view/words';
import { Notices, problemOf } from '../core/notices';
import { Boards } from './board';

const isRule = ({ name }: File): boolean => /\.rule$/i.test(name);

@Injectable({ providedIn: 'root' })
export class FileOpener {
  readonly opened$ = new Subject<void>();
  /** A file has turned out to be a lesson. */
  readonly lessons$ = new Subject<File>();
  private readonly boards = inject(Boards);
  private readonly notices = inject(Notices);

  /** Takes every rule file, then opens the first of the others, and says so if there are more. */
  async open(files: readonly File[]): Promise<void> {
    const [pattern, ...others] = files.filter((file) => !isRule(file));
    const rules = files.filter(isRule);
    const taken = pattern ? [...rules, pattern] : rules;
    const board = this.boards.active();
    const { simulation } = board;
    const results = await Promise.all(
      taken.map((source) =>
        simulation.attempt({ type: 'open', source, keepsBoard: files.length > 1 }),
      ),
    );
    this.opened$.next();
    const lost = taken.findLast((_, at) => !results[at].ok);
    if (lost && !this.boards.isOpen(board)) {
      return this.notices.tell(`${quote(lost.name)} was not opened, because its tab was closed.`);
    }
    const problems = results.map((result, at) =>
      this.passOnLesson(taken[at], result)
        ? ''
        : problemOf(result, `${quote(taken[at].name)} was not opened.`),
    );
    const skipped = others.length === 1 ? quote(others[0].name) : plural(others.length, 'file');
    const note = others.length ? `Only one file opens at a time, so this left out ${skipped}.` : '';
    const warnings = results.flatMap((result) => (result.ok && result.value.warnings) || []);
    const words = [...problems.filter(Boolean).slice(0, 3), ...warnings, note].join(' ').trim();
    if (note || problems.some(Boolean)) this.notices.warn(words);
    else if (!pattern && rules.length > 1 && !words)
      this.notices.tell('The rules are now under Board, Rule.');
  }

  /** Says whether the file was refused as a pattern because it is a lesson, and is opened as one. */
  passOnLesson(file: File, result: Result<unknown>): boolean {
    const isLesson = !result.ok && result.error.code === 'file-is-lesson' && this.lessons$.observed;
    if (isLesson) this.lessons$.next(file);
    return isLesson;
  }
}
