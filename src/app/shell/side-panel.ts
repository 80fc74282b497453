import { NgComponentOutlet } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { ActiveBoard } from '../board/board';
import { MatIcon } from '@angular/material/icon';
import { isPhone, isTouchScreen } from '../ui/media';
import { belongsElsewhere } from '../core/actions/keys';
import { Panels, type Panel } from '../core/panels';
import { SheetHandle } from './sheet-handle';

@Component({
  selector: 'lw-side-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon, MatIconButton, NgComponentOutlet, SheetHandle],
  host: {
    role: 'region',
    tabindex: '-1',
    '[attr.aria-label]': 'panel().title',
    '[class.sheet]': 'isSheet()',
    '(keydown.escape)': 'close(); $event.stopPropagation()',
  },
  template: `
    @if (isSheet()) {
      @defer (on immediate) {
        <lw-sheet-handle (dismissed)="close()" />
      }
    }
    <div class="heading">
      <h2>{{ panel().title }}</h2>
      <button matIconButton aria-label="Close panel" (click)="close()">
        <mat-icon svgIcon="close" />
      </button>
    </div>
    <div class="content" tabindex="0">
      <ng-container
        *ngComponentOutlet="
          panel().component;
          environmentInjector: panel().isShared ? undefined : board().injector
        "
      />
    </div>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      overflow: clip;
      min-height: 0;
      background: var(--mat-sys-surface-container-low);
      outline: none;
    }
    @media (max-height: 460px) and (orientation: landscape) {
      :host {
        box-sizing: border-box;
        padding-left: 8px;
      }
    }
    .heading {
      display: flex;
      align-items: center;
      padding: 6px 8px 2px 16px;
    }
    h2 {
      flex: 1;
      margin: 0;
      font: var(--mat-sys-title-medium);
    }
    .content {
      position: relative;
      flex: 1;
      overflow-y: auto;
      padding: 0 16px 16px;
      outline-offset: -2px;
    }
  `,
})
export class SidePanel {
  readonly panel = input.required<Panel>();
  private readonly panels = inject(Panels);
  protected readonly board = inject(ActiveBoard);
  protected readonly isSheet = isPhone();

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const touch = isTouchScreen();
    afterNextRender(() => {
      // The panel's code may have arrived after the person has opened a dialog.
      if (belongsElsewhere(null)) return;
      // On a phone, a focused field would bring up a keyboard that covers the panel.
      const first = touch() ? null : host.querySelector<HTMLElement>('[data-initial-focus]');
      (first ?? host).focus();
    });
  }

  protected close(): void {
    this.panels.close();
    this.board().pointing.focusBoard();
  }
}
