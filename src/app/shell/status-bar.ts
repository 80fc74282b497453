import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatTooltip } from '@angular/material/tooltip';
import { shortCount } from '../../life/common/integers';
import { usualNameOf } from '../../life/rules/usual-names';
import { describeBoard, describeEdges, describePlace, ENGINE_NAMES } from '../../life/view/words';
import { Editing } from '../board/editing';
import { Pointing } from '../board/pointing';
import { Simulation } from '../board/simulation';
import { Actions } from '../core/actions/actions';
import { EMBEDDED } from '../core/embedded';
import { Settings } from '../core/settings/settings';
import { isPhone } from '../ui/media';

@Component({
  selector: 'lw-status-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatTooltip],
  host: { role: 'group', 'aria-label': 'Status' },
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
        <div class="details">
          <span data-testid="rate" [matTooltip]="engine()">{{ rate() }} gen/s</span>
          <span class="cdk-visually-hidden" data-testid="engine">{{ engine() }}</span>
          <span data-testid="cell" [title]="place()">{{ place() }}</span>
        </div>
        <button class="chip" [matTooltip]="'Rule: ' + now.rule.name" (click)="open('rule')">
          <span class="cdk-visually-hidden">Rule: </span>{{ usualName() }}
          <span data-testid="rule" [class.cdk-visually-hidden]="usualName()">{{
            now.rule.name
          }}</span>
        </button>
        <button class="chip" [matTooltip]="size()" (click)="open('edges')">
          <span class="cdk-visually-hidden">Edges: </span>{{ edges() }}
          <span class="cdk-visually-hidden" data-testid="size">{{ size() }}</span>
        </button>
      }
    }
  `,
  styles: `
    // Its size is fixed, so that neither the board nor the timeline moves as the numbers grow.
    :host {
      display: flex;
      contain: content;
      flex: none;
      align-items: center;
      gap: 8px;
      overflow: hidden;
      box-sizing: border-box;
      height: 46px;
      padding: 0 12px 4px 20px;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
      white-space: nowrap;
    }
    .count {
      flex: none;
      min-width: 96px;
      box-sizing: border-box;
      padding-right: 8px;
    }
    b {
      display: block;
      color: var(--mat-sys-on-surface);
      font: 500 22px / 24px var(--mat-sys-title-large-font);
      font-variant-numeric: tabular-nums;
    }
    .details {
      position: relative;
      display: grid;
      flex: 1;
      min-width: 0;
      justify-items: end;
      padding-right: 4px;
    }
    .details span {
      overflow: hidden;
      max-width: 100%;
      text-overflow: ellipsis;
    }
    .chip {
      position: relative;
      max-width: 170px;
    }
    @media (min-width: 1200px) {
      :host {
        width: 560px;
        height: auto;
        padding-bottom: 0;
      }
    }
    @media (max-width: 700px), (max-height: 460px) {
      :host {
        gap: 6px;
        height: 38px;
        padding: 0 8px 2px 14px;
        line-height: 13px;
      }
      .count {
        min-width: 72px;
        padding-right: 2px;
      }
      b {
        font-size: 17px;
        line-height: 19px;
      }
      .details {
        overflow: hidden;
        visibility: hidden;
        padding: 0;
      }
    }
    @media (min-width: 560px) and (max-height: 460px) {
      :host {
        width: auto;
        max-width: 50%;
        height: auto;
        padding: 0 8px 0 4px;
      }
      .count {
        min-width: 64px;
      }
      .details {
        display: none;
      }
      .chip {
        padding: 0 10px;
      }
    }
    @media (max-height: 259px) and (max-width: 559px) {
      :host {
        justify-content: space-between;
        height: 22px;
      }
      // A long number takes its room from the word.
      .count {
        display: flex;
        flex: 0 1 auto;
        align-items: baseline;
        justify-content: end;
        gap: 4px;
        overflow: hidden;
        min-width: 0;
      }
      b {
        display: inline;
        font-size: 14px;
      }
    }
  `,
})
export class StatusBar {
  private readonly simulation = inject(Simulation);
  private readonly pointing = inject(Pointing);
  private readonly editing = inject(Editing);
  private readonly actions = inject(Actions);
  private readonly pinned = inject(Settings).watch('engine');
  private readonly onPhone = isPhone();
  private readonly ruleAndEdges = this.simulation.ruleAndEdges;
  protected readonly status = this.simulation.status;
  protected readonly embedded = inject(EMBEDDED);
  /** Longer numbers would be cut off, and are rounded instead. */
  protected readonly digits = computed(() => (this.onPhone() ? 9 : 12));
  protected readonly shortCount = shortCount;
  protected readonly usualName = computed(() => usualNameOf(this.ruleAndEdges().rule.name));
  protected readonly size = computed(() => describeBoard(this.ruleAndEdges().edges));
  protected readonly edges = computed(() => describeEdges(this.ruleAndEdges().edges));

  protected readonly engine = computed(() => {
    const engine = this.status()?.engine;
    return engine && `${ENGINE_NAMES[engine]} engine${engine === this.pinned() ? ', pinned' : ''}`;
  });

  protected readonly rate = computed(() => {
    const rate = Math.min(Number.MAX_VALUE, this.status()?.generationsPerSecond ?? 0);
    return shortCount(BigInt(Math.round(rate)), 9);
  });

  protected readonly place = computed(() => {
    const cell = this.pointing.cell();
    return cell && this.editing.isOnBoard(cell)
      ? describePlace(cell, this.ruleAndEdges().edges)
      : '';
  });

  protected open(id: string): void {
    this.actions.get(id)?.run();
  }
}
