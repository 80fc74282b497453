import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  inject,
  InjectionToken,
  signal,
  type Type,
} from '@angular/core';

/** The card beside the active board: a lesson's, or Predict's. */
export const CARD = new InjectionToken('card', {
  factory: () => signal<Type<unknown> | null>(null),
});

/** A card is no side panel, so that the library or Identify can be open during a lesson. */
@Component({
  selector: 'lw-card-slot',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NgComponentOutlet],
  host: { style: 'display: contents' },
  template: '<ng-container *ngComponentOutlet="card()" />',
})
export class CardSlot {
  protected readonly card = inject(CARD);
}
