import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { strToU8, zipSync } from 'fflate';
import {
  csvOf,
  detailOf,
  feedbackFiles,
  labelOf,
  statusOf,
  tallyOf,
} from '../../../life/analysis/check/report/marks';
import { plural } from '../../../life/view/words';
import type { Mark } from '../../../workers/protocol/analysis';
import { download } from '../../ui/files';
import { VerdictView } from './verdict-view';

/** Without this mark, Excel and Notepad may not take a file for UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** A marked class: the tally, a row for each file, and the downloads. */
@Component({
  selector: 'lw-class-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, MatIcon, MatIconButton, VerdictView],
  host: {
    class: 'stack',
    role: 'region',
    tabindex: '-1',
    'aria-label': 'Marks',
    'aria-describedby': 'marks-summary',
  },
  templateUrl: './class-results.html',
  styleUrl: './class-results.scss',
})
export class ClassResults {
  readonly marks = input.required<readonly Mark[]>();
  protected readonly tally = computed(() => tallyOf(this.marks()));
  protected readonly summary = computed(() => {
    const correct = this.marks().filter((mark) => statusOf(mark) === 0).length;
    return `${correct} of ${plural(this.marks().length, 'file')} correct`;
  });
  protected readonly rows = computed(() =>
    this.marks().map((mark) => ({
      file: mark.file,
      status: statusOf(mark),
      label: labelOf(mark),
      detail: detailOf(mark),
      verdict: mark.result.ok ? mark.result.value : undefined,
    })),
  );
  /** The row whose whole verdict shows. */
  protected readonly opened = linkedSignal<unknown, number | undefined>({
    source: this.marks,
    computation: () => undefined,
  });
  private readonly feedback = computed(() => feedbackFiles(this.marks()));

  protected saveTable(): void {
    download(new Blob([BYTE_ORDER_MARK, csvOf(this.marks())], { type: 'text/csv' }), 'marks.csv');
  }

  protected saveFeedback(row: number): void {
    const { name, text } = this.feedback()[row];
    download(new Blob([text], { type: 'text/plain' }), name);
  }

  protected saveAllFeedback(): void {
    const files = Object.fromEntries(
      this.feedback().map(({ name, text }) => [name, strToU8(text)]),
    );
    const archive = new Uint8Array(zipSync(files, { level: 0 }));
    download(new Blob([archive], { type: 'application/zip' }), 'feedback.zip');
  }
}
