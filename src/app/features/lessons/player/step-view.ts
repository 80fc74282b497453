import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Actions } from '../../../core/actions/actions';
import { belongsElsewhere } from '../../../core/actions/keys';
import { RichText } from '../rich-text';
import { BuildStep } from './build-step';
import { NumberStep } from './number-step';
import { Player, type Visit } from './player';
import { PredictStep } from './predict-step';

/** One step's text and task. */
@Component({
  selector: 'lw-step-view',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BuildStep, MatButton, NumberStep, PredictStep, RichText],
  templateUrl: './step-view.html',
  styles: `
    h3 {
      font: var(--mat-sys-title-large);
      outline: none;
      overflow-wrap: anywhere;
    }
    .row {
      gap: 4px;
    }
    .onward {
      margin-left: auto;
    }
    @media (max-width: 700px), (max-height: 460px) {
      h3 {
        font: var(--mat-sys-title-medium);
      }
    }
    :host > * {
      flex: none;
      margin: 0;
    }
  `,
})
export class StepView {
  readonly visit = input.required<Visit>();
  readonly onward = output();
  protected readonly player = inject(Player);
  protected readonly actions = inject(Actions);
  private readonly injector = inject(Injector);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  private readonly button = viewChild('onwardButton', { read: ElementRef });
  protected readonly showsHint = signal(false);
  protected readonly isDone = computed(() => !!this.player.workOf(this.visit()).done);
  protected readonly isLast = computed(
    () => this.visit().index === this.visit().checked.digests.length - 1,
  );

  constructor() {
    afterNextRender(() => {
      // The arrow keys may be on their way along the tabs.
      const isBusy = belongsElsewhere(null) || document.activeElement?.role === 'tab';
      if (!isBusy) this.heading().nativeElement.focus();
    });
  }

  protected solved(): void {
    afterNextRender(() => this.button()?.nativeElement.focus(), { injector: this.injector });
  }
}
