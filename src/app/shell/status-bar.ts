import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { shortCount } from '../../life/common/integers';
import { Pointing } from '../board/pointing';
import { Editing } from '../board/editing';
import { EMBEDDED } from '../core/embedded';
import { mediaMatches } from '../ui/media';
import { Settings } from '../core/settings/settings';
import { Simulation } from '../board/simulation';
import { describeBoard, describePlace, ENGINE_NAMES } from '../../life/view/words';

@Component({
  selector: 'lw-status-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'contentinfo', 'aria-label': 'Status' },
  template: `
    @if (status(); as now) {
      <span class="count"
        >Generation
        <b data-testid="generation" [attr.data-value]="now.generation" [title]="now.generation">{{
          shortCount(now.generation, digits())
        }}</b></span
      >
      <span class="count"
        >Population
        <b data-testid="population" [attr.data-value]="now.population" [title]="now.population">{{
          shortCount(now.population, digits())
        }}</b></span
      >
      @if (!embedded) {
        <div class="rules">
          <span class="clipped" data-testid="rule" [title]="now.rule.name">{{
            now.rule.name
          }}</span>
          <span data-testid="size">{{ size() }}</span>
        </div>
        <div class="engine">
          <span data-testid="engine"
            >{{ engineNames[now.engine] }} engine{{
              now.engine === pinned() ? ', pinned' : ''
            }}</span
          >
          <span data-testid="rate">{{ rate() }} gen/s</span>
          <span class="clipped place" data-testid="cell" [title]="place()">{{ place() }}</span>
        </div>
      }
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 0 24px;
      overflow: hidden;
      height: 20px;
      padding: 0 20px 6px;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
      font-variant-numeric: tabular-nums;
      line-height: 20px;
      white-space: nowrap;
    }
    b {
      color: var(--mat-sys-on-surface);
      font: var(--mat-sys-label-large);
    }
    .count {
      min-width: 130px;
      flex: none;
    }
    .clipped {
      overflow: hidden;
      max-width: 24em;
      text-overflow: ellipsis;
    }
    .place {
      margin-left: auto;
    }
    .rules,
    .engine {
      display: contents;
    }
    // Lines of a fixed height, so that the board keeps its size as the numbers grow.
    @media (max-width: 860px) and (min-height: 461px) {
      :host {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 0 8px;
        height: auto;
        padding: 0 16px 6px;
        line-height: 17px;
      }
      span {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .count {
        min-width: 0;
      }
      .rules,
      .engine {
        display: flex;
        grid-column: span 2;
        gap: 16px;
      }
    }
    @media (max-width: 860px) and (max-height: 460px) {
      :host {
        gap: 0 12px;
        padding: 0 12px 2px;
      }
      .count {
        min-width: 110px;
      }
      .engine {
        display: none;
      }
    }
    // An open panel needs the room.
    @media (max-width: 700px) {
      :host-context(.with-panel) .engine {
        display: none;
      }
    }
  `,
})
export class StatusBar {
  private readonly simulation = inject(Simulation);
  private readonly pointing = inject(Pointing);
  private readonly editing = inject(Editing);
  protected readonly status = this.simulation.status;
  protected readonly embedded = inject(EMBEDDED);
  protected readonly pinned = inject(Settings).watch('engine');
  protected readonly engineNames = ENGINE_NAMES;
  private readonly narrow = mediaMatches('(max-width: 460px)');
  /** Longer numbers would be cut off, and are rounded instead. */
  protected readonly digits = computed(() => (this.narrow() ? 9 : 15));
  protected readonly shortCount = shortCount;
  protected readonly size = computed(() => describeBoard(this.simulation.ruleAndEdges().edges));

  protected readonly rate = computed(() => {
    const rate = Math.min(Number.MAX_VALUE, this.status()?.generationsPerSecond ?? 0);
    return shortCount(BigInt(Math.round(rate)));
  });

  protected readonly place = computed(() => {
    const cell = this.pointing.cell();
    return cell && this.editing.isOnBoard(cell)
      ? describePlace(cell, this.simulation.ruleAndEdges().edges)
      : '';
  });
}
