import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { MatDialogRef } from '@angular/material/dialog';
import { LIMITS } from '../../../life/common/limits';
import { Simulation } from '../../board/simulation';
import { problemOf } from '../../core/notices';
import { parsed, wholeNumber } from '../../core/parsing';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';

const MAX_GAP = 100_000;

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field],
  template: `
    <lw-dialog
      heading="Tile the selection"
      confirm="Tile"
      [problem]="form().problem || refusal()"
      [blocked]="busy()"
      (confirmed)="tile()"
    >
      <p>Repeats the selection to the right and downwards. The gaps are in cells.</p>
      <div class="row">
        <lw-field label="Columns" [numeric]="true" [(value)]="columns" />
        <lw-field label="Rows" [numeric]="true" [(value)]="rows" />
      </div>
      <div class="row">
        <lw-field label="Gap across" [numeric]="true" [(value)]="across" />
        <lw-field label="Gap down" [numeric]="true" [(value)]="down" />
      </div>
    </lw-dialog>
  `,
})
export default class TileDialog {
  private readonly simulation = inject(Simulation);
  private readonly dialog = inject(MatDialogRef);
  protected readonly columns = signal('2');
  protected readonly rows = signal('2');
  protected readonly across = signal('0');
  protected readonly down = signal('0');
  protected readonly busy = signal(false);
  protected readonly form = computed(() =>
    parsed(() => ({
      columns: wholeNumber(this.columns(), 'number of columns', 1, LIMITS.tileCopies),
      rows: wholeNumber(this.rows(), 'number of rows', 1, LIMITS.tileCopies),
      gap: {
        width: BigInt(wholeNumber(this.across(), 'gap across', 0, MAX_GAP)),
        height: BigInt(wholeNumber(this.down(), 'gap down', 0, MAX_GAP)),
      },
    })),
  );
  /** Why the last try failed, until a field changes. */
  protected readonly refusal = linkedSignal({ source: this.form, computation: () => '' });

  protected async tile(): Promise<void> {
    const { value } = this.form();
    if (!value || this.busy()) return;
    this.busy.set(true);
    const result = await this.simulation.attempt({ type: 'tile', ...value });
    this.busy.set(false);
    if (result.ok) this.dialog.close();
    else this.refusal.set(problemOf(result));
  }
}
