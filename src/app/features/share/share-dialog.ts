import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogRef } from '@angular/material/dialog';
import { Actions } from '../../core/actions/actions';
import { heldBoard } from '../../board/held-board';
import { problemOf } from '../../core/notices';
import { SystemClipboard } from '../../ui/system-clipboard';
import { JobRunner } from '../../core/workers/job-runner';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { appAddress, linkTo } from '../../board/links';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, MatButton],
  template: `
    <lw-dialog
      heading="Share"
      [confirm]="tooLong() ? 'Save as a file' : ''"
      [problem]="problem()"
      (confirmed)="saveInstead()"
    >
      <p role="status">{{ news() }}</p>
      @for (entry of entries(); track entry.label) {
        <div class="row">
          <lw-field
            [label]="entry.label"
            [hint]="entry.hint"
            [value]="entry.text"
            [locked]="true"
          />
          <button
            matButton="tonal"
            type="button"
            [attr.aria-label]="'Copy ' + entry.label"
            (click)="copy(entry.label, entry.text)"
          >
            Copy
          </button>
        </div>
      }
    </lw-dialog>
  `,
  styles: `
    button {
      align-self: start;
      margin-top: 4px;
    }
  `,
})
export default class ShareDialog {
  private readonly clipboard = inject(SystemClipboard);
  private readonly actions = inject(Actions);
  private readonly dialog = inject(MatDialogRef);
  private readonly board = heldBoard();
  private readonly jobs = new JobRunner();
  protected readonly news = signal('Making the link…');
  protected readonly problem = signal('');
  protected readonly tooLong = signal(false);
  protected readonly entries = signal<{ label: string; hint: string; text: string }[]>([]);

  constructor() {
    // This runs as the dialog opens, which is still within the click that allows copying.
    effect(() => {
      const link = this.makeLink(this.board());
      untracked(() => this.copy('Link', link));
    });
  }

  protected async copy(label: string, text: string | Promise<string | undefined>): Promise<void> {
    if (await this.clipboard.write(text)) this.news.set(`${label} copied to the clipboard.`);
    else if (await text) this.news.set('Select the text below, and copy it.');
  }

  protected saveInstead(): void {
    if (!this.tooLong()) return;
    this.dialog.afterClosed().subscribe(() => this.actions.get('save')?.run());
    this.dialog.close();
  }

  private async makeLink(board: ReturnType<typeof this.board>): Promise<string | undefined> {
    const packed = (await board)?.packed;
    const result = packed && (await this.jobs.run({ type: 'to-link', packed }));
    this.problem.set(result ? problemOf(result) : '');
    if (!result?.ok) return undefined;
    this.tooLong.set(result.value === null);
    if (result.value === null) {
      this.entries.set([]);
      this.news.set('This pattern is too large for a link. Save it as a file, and send that.');
      return undefined;
    }
    const embedded = `${appAddress()}?embed#state=${result.value}`;
    const source = embedded.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    this.entries.set([
      {
        label: 'Link',
        hint: 'It holds the whole board, and no server sees that.',
        text: linkTo(result.value),
      },
      {
        label: 'Embed code',
        hint: 'Puts the board and its run controls in another page.',
        text: `<iframe src="${source}" title="Game of Life" width="720" height="540"></iframe>`,
      },
    ]);
    return linkTo(result.value);
  }
}
