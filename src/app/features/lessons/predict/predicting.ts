import { computed, Injectable, signal, type Signal } from '@angular/core';
import type { Board } from '../../../board/board';

/** What the page is predicting. */
@Injectable({ providedIn: 'root' })
export class Predicting {
  /** The board on which the person has chosen Predict. */
  readonly board = signal<Board | null>(null);
  /** The round in progress, there or in a lesson. */
  readonly round = signal<{ readonly isSecret: Signal<boolean> } | null>(null);
  readonly isSecret = computed(() => this.round()?.isSecret() ?? false);
}
