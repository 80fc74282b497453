import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { MatDialogRef } from '@angular/material/dialog';
import { isFromFile } from '../../../life/rules/rule';
import type { WritableFormat } from '../../../workers/protocol/jobs-api';
import { JobRunner } from '../../core/workers/job-runner';
import { Simulation } from '../../board/simulation';
import { heldBoard } from '../../board/held-board';
import { problemOf } from '../../core/notices';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { ProgressRow } from '../../ui/progress';
import { download, fileName } from '../../ui/files';

const FORMATS: Record<WritableFormat, { label: string; extension: string; about: string }> = {
  rle: {
    label: 'RLE',
    extension: 'rle',
    about: 'Holds everything, and every Life program reads it.',
  },
  mc: {
    label: 'Macrocell',
    extension: 'mc',
    about: 'Holds everything. The one for huge patterns.',
  },
  cells: {
    label: 'Plaintext',
    extension: 'cells',
    about: 'Rows of dots and Os, for small patterns.',
  },
  life106: {
    label: 'Life 1.06',
    extension: 'lif',
    about: 'A list of the coordinates of live cells.',
  },
  text: {
    label: 'Text',
    extension: 'txt',
    about: 'Rows of . and x, for the whole of a bounded board.',
  },
};

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, ProgressRow],
  template: `
    <lw-dialog
      heading="Save"
      [confirm]="losses().length ? 'Save anyway' : 'Save'"
      [problem]="problem()"
      [blocked]="writer.busy()"
      (confirmed)="save()"
    >
      <lw-field label="File name" [hint]="name()" [(value)]="title" />
      <div class="row" role="group" aria-label="Format">
        @for (id of ids; track id) {
          <button
            type="button"
            class="choice"
            [attr.aria-pressed]="format() === id"
            (click)="format.set(id)"
          >
            {{ formats[id].label }}
          </button>
        }
      </div>
      <p>{{ formats[format()].about }}</p>
      @if (ruleFile(); as file) {
        <p>To open it, Golly needs {{ file }} in its folder of rules.</p>
      }
      @if (losses().length) {
        <div class="callout" role="alert">
          @for (loss of losses(); track loss) {
            <div>{{ loss }}</div>
          }
        </div>
      }
      @if (writer.busy()) {
        <lw-progress
          label="Writing the file"
          [share]="writer.share()"
          (cancelled)="writer.cancel()"
        />
      }
    </lw-dialog>
  `,
})
export default class SaveDialog {
  private readonly simulation = inject(Simulation);
  private readonly dialog = inject(MatDialogRef);
  protected readonly writer = new JobRunner();
  private readonly checker = new JobRunner();
  protected readonly formats = FORMATS;
  protected readonly ids = Object.keys(FORMATS) as WritableFormat[];
  protected readonly format = signal<WritableFormat>('rle');
  protected readonly title = linkedSignal(() => this.simulation.name() || 'pattern');
  protected readonly name = computed(() =>
    fileName(this.title(), FORMATS[this.format()].extension),
  );
  protected readonly ruleFile = computed(() => {
    const { rule } = this.simulation.ruleAndEdges();
    const namesRule = this.format() === 'rle' || this.format() === 'mc';
    return namesRule && isFromFile(rule) ? `${rule.name}.rule` : '';
  });
  protected readonly problem = signal('');
  private readonly lossesByFormat = signal<Partial<Record<WritableFormat, string[]>>>({});
  protected readonly losses = computed(() => this.lossesByFormat()[this.format()] ?? []);
  private readonly board = heldBoard();
  private readonly checked = computed(async () => {
    const packed = (await this.board())?.packed;
    const result = packed && (await this.checker.run({ type: 'losses', packed }));
    if (result?.ok) this.lossesByFormat.set(result.value);
    return packed;
  });

  constructor() {
    effect(() => void this.checked());
  }

  protected async save(): Promise<void> {
    const seen = this.losses().length;
    const packed = await this.checked();
    if (!packed || this.losses().length > seen) return;
    const result = await this.writer.run({ type: 'write', packed, format: this.format() });
    if (!result.ok) return this.problem.set(problemOf(result));
    download(result.value, this.name());
    this.dialog.close();
  }
}
