import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { Notices } from '../core/notices';

@Component({
  selector: 'lw-banners',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon, MatButton, MatIconButton],
  template: `
    @for (banner of notices.banners(); track banner.text) {
      <div role="alert">
        <mat-icon svgIcon="info" />
        <span>{{ banner.text }}</span>
        @if (banner.action; as action) {
          <button matButton (click)="action.run()">{{ action.label }}</button>
        }
        <button matIconButton aria-label="Dismiss" (click)="notices.lower(banner.text)">
          <mat-icon svgIcon="close" />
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
