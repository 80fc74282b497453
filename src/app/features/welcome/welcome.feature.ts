import { effect, inject, untracked } from '@angular/core';
import { Address } from '../../board/address';
import { ActiveBoard } from '../../board/board';
import { Slots } from '../../core/slots';
import { FirstVisit } from './first-visit';

export function welcome(): void {
  const { firstVisit } = inject(Address);
  const board = inject(ActiveBoard);
  effect(() => firstVisit() && untracked(() => board().camera.closeUp()));
  inject(Slots).above.push(FirstVisit);
}
