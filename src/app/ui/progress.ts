import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';

/** Long work: what it is, how far it has come, and a way to stop it. */
@Component({
  selector: 'lw-progress',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, MatProgressBar],
  template: `
    <div>
      <span>{{ label() }}</span>
      <mat-progress-bar
        [attr.aria-label]="label()"
        [mode]="share() ? 'determinate' : 'indeterminate'"
        [value]="100 * (share() ?? 0)"
      />
    </div>
    <button matButton type="button" (click)="cancelled.emit()">Cancel</button>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 12px;
    }
    div {
      flex: 1;
      min-width: 0;
    }
    span {
      display: block;
      overflow: hidden;
      margin-bottom: 4px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
})
export class ProgressRow {
  readonly label = input.required<string>();
  readonly share = input.required<number | null>();
  readonly cancelled = output();
}
