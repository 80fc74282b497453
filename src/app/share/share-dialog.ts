import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogRef } from '@angular/material/dialog';
import { Actions } from '../actions/actions';
import { CameraStore } from '../board/camera-store';
import { PatternClipboard } from '../editing/clipboard';
import { JobRunner } from '../jobs/job-runner';
import { SimulationService } from '../simulation/simulation-service';
import { DialogFrame } from '../ui/dialog-frame';
import { Field } from '../ui/field';
import { linkTo } from './links';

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
            (click)="copy(entry)"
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
export class ShareDialog {
  private readonly clipboard = inject(PatternClipboard);
  private readonly actions = inject(Actions);
  private readonly dialog = inject(MatDialogRef);
  private readonly simulation = inject(SimulationService);
  private readonly camera = inject(CameraStore);
  private readonly jobs = new JobRunner();
  protected readonly news = signal('Making the link…');
  protected readonly problem = signal('');
  protected readonly tooLong = signal(false);
  protected readonly entries = signal<{ label: string; hint: string; text: string }[]>([]);

  constructor() {
    void this.makeLink();
  }

  protected async copy({ label, text }: { label: string; text: string }): Promise<void> {
    const copied = await this.clipboard.write(text);
    this.news.set(
      copied ? `${label} copied to the clipboard.` : 'Select the text below, and copy it.',
    );
  }

  protected saveInstead(): void {
    if (!this.tooLong()) return;
    this.dialog.afterClosed().subscribe(() => this.actions.get('save').run());
    this.dialog.close();
  }

  private async makeLink(): Promise<void> {
    const packed = await this.simulation.query({ type: 'pack', camera: this.camera.camera() });
    const result = packed && (await this.jobs.run({ type: 'to-link', packed }));
    if (!result?.ok) return this.problem.set(result?.message ?? '');
    if (result.value === null) {
      this.tooLong.set(true);
      return this.news.set(
        'This pattern is too large for a link. Save it as a file, and send that.',
      );
    }
    const source = linkTo(result.value, true).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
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
    await this.copy(this.entries()[0]);
  }
}
