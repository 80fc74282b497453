import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { formatCount, shortCount } from '../../../life/common/integers';
import type { IdentifyReport } from '../../../workers/protocol/analysis';
import { Editing } from '../../board/editing';
import { Simulation } from '../../board/simulation';
import { ThumbnailView } from '../../ui/thumbnail';
import { Analysis } from './analysis';
import { AnalysisFrame } from './analysis-frame';
import { KIND_NAMES } from './kinds';

function displacement({ dx, dy }: IdentifyReport): string {
  const along = (cells: number | null, forwards: string, backwards: string): string[] =>
    cells ? [`${formatCount(Math.abs(cells))} ${cells > 0 ? forwards : backwards}`] : [];
  const moves = [...along(dx, 'right', 'left'), ...along(dy, 'down', 'up')];
  return moves.length > 0 ? `${moves.join(' and ')} in each period` : '';
}

function factsOf(report: IdentifyReport): { term: string; value: string }[] {
  const { kind, name, period, speed, heat, apgcode, settledAt, from } = report;
  const fliesApart = kind === 'unknown' && settledAt !== null;
  const facts = {
    Name: name,
    Kind: fliesApart ? 'Objects that fly apart' : KIND_NAMES[kind],
    Period: period && formatCount(period),
    Displacement: displacement(report),
    Speed: speed,
    Heat: heat !== null && `${formatCount(Number(heat.toFixed(2)))} cells change in a generation`,
    apgcode,
    'Settles at': settledAt !== null && settledAt > from && `Generation ${formatCount(settledAt)}`,
  };
  return Object.entries(facts).flatMap(([term, value]) => (value ? { term, value } : []));
}

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnalysisFrame, MatButton, ThumbnailView],
  template: `
    <lw-analysis [of]="analysis" [action]="selection() ? 'Identify selection' : 'Identify again'">
      @if (analysis.report(); as report) {
        <div class="subject quiet">
          <lw-thumbnail [of]="report.thumbnail" />
          {{ subject() }} at generation {{ shortCount(report.from) }}
        </div>
        <dl>
          @for (fact of factsOf(report); track fact.term) {
            <dt>{{ fact.term }}</dt>
            <dd>{{ fact.value }}</dd>
          }
        </dl>
        @if (destination(); as generation) {
          <div>
            <button
              matButton="outlined"
              (click)="simulation.execute({ type: 'go-to', generation })"
            >
              Go to generation {{ shortCount(generation) }}
            </button>
          </div>
        }
      }
    </lw-analysis>
  `,
  styles: `
    .subject {
      display: flex;
      align-items: center;
      gap: 12px;
    }
    dl {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
    }
    dt,
    dd {
      margin: 0;
      padding: 8px 0;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    dt {
      padding-right: 16px;
      color: var(--mat-sys-on-surface-variant);
    }
    dd {
      overflow-wrap: anywhere;
    }
  `,
})
export default class IdentifyPanel {
  protected readonly simulation = inject(Simulation);
  protected readonly selection = inject(Editing).selection;
  protected readonly analysis = new Analysis('identify');
  protected readonly factsOf = factsOf;
  protected readonly shortCount = shortCount;

  protected readonly subject = computed(() => {
    const area = this.analysis.area();
    if (!area) return 'The whole pattern';
    return `The ${shortCount(area.width)} × ${shortCount(area.height)} selection, on its own,`;
  });

  /** A selection may fare otherwise on the board than on its own, so it has nowhere to go to. */
  protected readonly destination = computed(() => {
    const report = this.analysis.report();
    if (!report || this.analysis.area() || this.analysis.stale()) return null;
    return report.settledAt === report.from ? null : report.settledAt;
  });
}
