import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Start } from '../../../life/analysis/results';
import { formatCount, shortCount } from '../../../life/common/integers';
import type { IdentifyReport } from '../../../workers/protocol/analysis';
import { Editing } from '../../board/editing';
import { Simulation } from '../../board/simulation';
import { ThumbnailView } from '../../ui/thumbnail';
import { Analysis } from './analysis';
import { AnalysisFrame } from './analysis-frame';
import { FactList, type Facts } from './facts';
import { describeSort, KIND_NAMES, nameOfSort } from './kinds';
import { ObjectLine } from './object-line';

function factsOfMotion({
  period,
  dx,
  dy,
  speed,
}: Pick<Start, 'period' | 'dx' | 'dy' | 'speed'>): Facts {
  const along = (cells: number | null, forwards: string, backwards: string): string[] =>
    cells ? [`${formatCount(Math.abs(cells))} ${cells > 0 ? forwards : backwards}`] : [];
  const moves = [...along(dx, 'right', 'left'), ...along(dy, 'down', 'up')];
  return {
    Period: period !== null && formatCount(period),
    Displacement: moves.length > 0 && `${moves.join(' and ')} in each period`,
    Speed: speed,
  };
}

function factsOfStart(start: Start): Facts {
  const { name, becomes, apgcode } = start;
  return {
    Name: name,
    Becomes: becomes && (becomes.name ?? KIND_NAMES[becomes.kind]),
    ...factsOfMotion(becomes ?? start),
    apgcode,
  };
}

function factsOfFate(report: IdentifyReport): Facts {
  const { kind, name, period, heat, apgcode, settledAt, from } = report;
  return {
    Name: period !== null && name,
    Kind: kind === 'unknown' ? 'Objects that fly apart' : KIND_NAMES[kind],
    ...factsOfMotion(report),
    Heat: heat !== null && `${formatCount(Number(heat.toFixed(2)))} cells change in a generation`,
    apgcode,
    'Settles at': settledAt !== null && settledAt > from && `Generation ${formatCount(settledAt)}`,
  };
}

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnalysisFrame, FactList, MatButton, ObjectLine, ThumbnailView],
  templateUrl: './identify-panel.html',
  styles: `
    .subject {
      display: flex;
      align-items: center;
      gap: 12px;
    }
    .summary {
      font: var(--mat-sys-body-large);
    }
    ul {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
      padding: 0;
      list-style: none;
    }
  `,
})
export default class IdentifyPanel {
  protected readonly simulation = inject(Simulation);
  protected readonly selection = inject(Editing).selection;
  protected readonly analysis = new Analysis('identify');
  protected readonly factsOfStart = factsOfStart;
  protected readonly factsOfFate = factsOfFate;
  protected readonly nameOfSort = nameOfSort;
  protected readonly describeSort = describeSort;
  protected readonly shortCount = shortCount;

  /** Then what it is and what becomes of it are one, and are told once. */
  protected readonly staysAsItIs = computed(() => {
    const report = this.analysis.report();
    return report?.summary === report?.start.summary && report?.apgcode === report?.start.apgcode;
  });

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
