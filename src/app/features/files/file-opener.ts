import { inject, Injectable } from '@angular/core';
import { quote } from '../../../life/errors/life-error';
import { plural } from '../../../life/view/words';
import { ActiveBoard } from '../../board/board';
import { Notices, problemOf } from '../../core/notices';

@Injectable({ providedIn: 'root' })
export class FileOpener {
  private readonly board = inject(ActiveBoard);
  private readonly notices = inject(Notices);

  /** Opens the first, and says so if there are more. */
  async open([file, ...others]: readonly File[]): Promise<void> {
    if (!file) return;
    const result = await this.board().simulation.attempt({ type: 'open', source: file });
    const problem = problemOf(result, `${quote(file.name)} was not opened.`);
    const skipped = others.length === 1 ? quote(others[0].name) : plural(others.length, 'file');
    const note = others.length ? `Only one file opens at a time, so this left out ${skipped}.` : '';
    const words = [problem, ...((result.ok && result.value.warnings) || []), note];
    if (problem || note) this.notices.warn(words.join(' ').trim());
  }
}
