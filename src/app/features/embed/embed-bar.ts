import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  ViewEncapsulation,
} from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { shortCount } from '../../../life/common/integers';
import { appAddress, linkTo } from '../../board/links';
import { Simulation } from '../../board/simulation';
import { ActionButton } from '../../core/actions/action-button';
import { HostSettings } from '../../core/host-settings';
import { Player } from './player';

/** Firefox opens no longer address. */
const MAX_ADDRESS = 2 ** 20;

/** The compact controls, and the link to the full app. Its styles fit the rest of the page to an embed. */
@Component({
  selector: 'lw-embed-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  imports: [ActionButton, MatIcon],
  template: `
    @if (player.options().controls === 'compact') {
      <div class="compact" role="group" aria-label="Run controls">
        <lw-action of="reset" />
        <lw-action class="main" [of]="simulation.paused() ? 'start' : 'pause'" />
        <lw-action of="next" />
        @if (simulation.status(); as now) {
          <dl>
            <dt>Generation</dt>
            <dd>{{ shortCount(now.generation, 7) }}</dd>
            <dt>Population</dt>
            <dd>{{ shortCount(now.population, 7) }}</dd>
          </dl>
        }
      </div>
    }
    @let label = 'Open in ' + host.name();
    <a target="_blank" rel="noopener" [href]="address()" [title]="label" [attr.aria-label]="label">
      <mat-icon svgIcon="open_in_new" />
    </a>
  `,
  styleUrl: './embed-bar.scss',
})
export class EmbedBar {
  protected readonly player = inject(Player);
  protected readonly simulation = inject(Simulation);
  protected readonly host = inject(HostSettings);
  protected readonly shortCount = shortCount;

  protected readonly address = computed(() => {
    const source = this.player.source();
    if (source?.type === 'open-link') return linkTo(source.state);
    const pattern = source?.source;
    if (typeof pattern !== 'string' || pattern.length > MAX_ADDRESS) return appAddress();
    const fragment = String(new URLSearchParams({ pattern })).replaceAll('+', '%20');
    return fragment.length > MAX_ADDRESS ? appAddress() : `${appAddress()}#${fragment}`;
  });
}
