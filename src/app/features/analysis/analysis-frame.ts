import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  input,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { formatCount } from '../../../life/common/integers';
import { Field } from '../../ui/field';
import { ProgressRow } from '../../ui/progress';
import { MAX_GENERATIONS, type Analysis } from './analysis';

/** What Identify and Census share: running again, progress, the outcome, and staleness. */
@Component({
  selector: 'lw-analysis',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatButton, ProgressRow],
  host: { class: 'stack' },
  template: `
    @let analysis = of();
    <form class="row" novalidate (submit)="$event.preventDefault(); analysis.run()">
      @if (!analysis.now()) {
        <lw-field label="Generation limit" [(value)]="analysis.limitText" />
      }
      <button #again matButton="tonal" type="submit">{{ action() }}</button>
    </form>
    @if ((!analysis.now() && analysis.limit().problem) || analysis.refusal(); as problem) {
      <p class="problem" role="alert">{{ problem }}</p>
    }
    @if (analysis.jobs.busy()) {
      <lw-progress
        [label]="analysis.now() ? 'Counting' : 'Waiting for the pattern to settle'"
        [share]="analysis.jobs.share()"
        (cancelled)="analysis.jobs.cancel(); keepFocus()"
      />
    }
    <ng-content select="[first]" />
    <div role="status">
      @if (analysis.stale() || outdated()) {
        <p class="callout">{{ outdated() || edited }}</p>
      }
      <p class="summary">{{ analysis.cancelled() ? 'Cancelled.' : analysis.report()?.summary }}</p>
    </div>
    @if (higherLimit(); as limit) {
      <div>
        <button matButton="outlined" (click)="retry(limit)">Try {{ limit }} generations</button>
      </div>
    }
    <ng-content />
  `,
  styles: `
    p {
      margin: 0;
      overflow-wrap: anywhere;
    }
    .callout {
      margin-bottom: 16px;
    }
    .summary {
      font: var(--mat-sys-body-large);
    }
  `,
})
export class AnalysisFrame {
  readonly of = input.required<Analysis<'identify'> | Analysis<'census'>>();
  /** The label of the button that runs it again. */
  readonly action = input.required<string>();
  /** Why the report does not fit the board, where the reason is not a new edit. */
  readonly outdated = input('');
  protected readonly edited = 'The board has been edited since, so this result is out of date.';
  private readonly again = viewChild.required('again', { read: ElementRef<HTMLElement> });

  protected readonly higherLimit = computed(() => {
    const higher = 10 * (this.of().limit().value ?? Infinity);
    const report = this.of().report();
    const isEndless = report && 'endless' in report && report.endless;
    const unsettled = report?.settledAt === null && !isEndless && !this.of().now();
    return unsettled && higher <= MAX_GENERATIONS ? formatCount(higher) : null;
  });

  protected retry(limit: string): void {
    this.of().limitText.set(limit);
    void this.of().run();
    this.keepFocus();
  }

  /** For a button that is about to go. */
  protected keepFocus(): void {
    this.again().nativeElement.focus();
  }
}
