import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Address } from '../../board/address';
import { WelcomeCard } from './welcome-card';

/** Only a first visit fetches the welcome's code. */
@Component({
  selector: 'lw-first-visit',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [WelcomeCard],
  host: { style: 'display: contents' },
  template: `
    @defer (when firstVisit()) {
      <lw-welcome />
    }
  `,
})
export class FirstVisit {
  protected readonly firstVisit = inject(Address).firstVisit;
}
