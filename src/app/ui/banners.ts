import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { Icon } from './icon';
import { Notices } from './notices';

@Component({
  selector: 'lw-banners',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, MatButton, MatIconButton],
  template: `
    @for (banner of notices.banners(); track banner.text) {
      <div role="alert">
        <lw-icon name="info" />
        <span>{{ banner.text }}</span>
        @if (banner.action; as action) {
          <button matButton (click)="action.run()">{{ action.label }}</button>
        }
        <button matIconButton aria-label="Dismiss" (click)="notices.lower(banner.text)">
          <lw-icon name="close" />
        </button>
      </div>
    }
  `,
  styles: `
    div {
      display: flex;
      align-items: center;
      gap: 8px;
      padding: 4px 8px 4px 16px;
      border-bottom: 1px solid var(--mat-sys-outline-variant);
      background: var(--mat-sys-secondary-container);
      color: var(--mat-sys-on-secondary-container);
    }
    span {
      flex: 1;
      overflow-wrap: anywhere;
    }
    button {
      --mat-button-text-label-text-color: currentColor;
      flex: none;
    }
  `,
})
export class Banners {
  protected readonly notices = inject(Notices);
}
