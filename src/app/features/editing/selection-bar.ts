import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { MatMenuTrigger } from '@angular/material/menu';
import { shortCount } from '../../../life/common/integers';
import type { Rect } from '../../../life/patterns/geometry';
import type { Pixel } from '../../../life/view/camera';
import { ActionMenu } from '../../board/action-menu';
import { CameraStore } from '../../board/camera-store';
import { Editing } from '../../board/editing';
import { isEnabled, isMenu, type Action, type Menu } from '../../core/actions/action';
import { Actions } from '../../core/actions/actions';
import { barPlace } from './bar-place';

/** The ids of the actions that have a button, and the part of each label that fits there. */
const BUTTONS = { identify: 'Identify', copy: 'Copy', 'rotate-right': 'Rotate', erase: 'Delete' };

@Component({
  selector: 'lw-selection-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionMenu, MatIcon, MatMenuTrigger],
  host: {
    class: 'floating',
    role: 'group',
    'aria-label': 'Selection',
    '[class.aside]': 'editing.inGesture()',
    '[style.translate]': 'place().x + "px " + place().y + "px"',
    '(pointerenter)': 'hovered.set(true)',
    '(pointerleave)': 'hovered.set(false)',
  },
  template: `
    <span class="size">{{ shortCount(area().width, 7) }} × {{ shortCount(area().height, 7) }}</span>
    @for (button of buttons; track button.word) {
      <button
        [attr.aria-label]="button.action.label"
        [disabled]="!isEnabled(button.action)"
        [title]="button.action.whyNot?.() ?? ''"
        (click)="button.action.run()"
      >
        <mat-icon [svgIcon]="button.action.icon ?? ''" />{{ button.word }}
      </button>
    }
    <lw-action-menu #more [menu]="menu" />
    <!-- A click that went on up would take the focus from the menu to the board. -->
    <button [matMenuTriggerFor]="more.panel()" (click)="$event.stopPropagation()">
      <mat-icon svgIcon="more_vert" />More
    </button>
  `,
  styles: `
    // This is the board's top left, as seen from where the bars float.
    :host {
      position: absolute;
      top: -12px;
      left: -8px;
      box-sizing: border-box;
      width: max-content;
      max-width: 100%;
      border-radius: 16px;
    }
    :host(.aside) {
      pointer-events: none;
    }
    .size {
      min-width: 3em;
      padding: 0 8px;
      font: var(--mat-sys-label-large);
      text-align: center;
    }
    button {
      display: flex;
      flex: 0 1 56px;
      flex-direction: column;
      align-items: center;
      width: 56px;
      min-width: 44px;
      padding: 4px 0;
      border: 0;
      border-radius: 12px;
      background: none;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-label-medium);
      cursor: pointer;
    }
    button:hover {
      background: var(--mat-sys-surface-container-highest);
    }
    button:disabled {
      opacity: 0.4;
    }
  `,
})
export class SelectionBar {
  readonly area = input.required<Rect>();
  protected readonly editing = inject(Editing);
  private readonly actions = inject(Actions);
  private readonly view = inject(CameraStore).view;
  protected readonly shortCount = shortCount;
  protected readonly isEnabled = isEnabled;
  protected readonly buttons = Object.entries(BUTTONS).flatMap(([id, word]) =>
    this.find(id).map((action) => ({ action, word })),
  );
  protected readonly menu = this.restOfActions();
  protected readonly hovered = signal(false);
  private readonly size = signal({ width: 340, height: 58 });

  private readonly wanted = computed(() => {
    const place = barPlace(this.view(), this.area(), this.size());
    // One cell may be the first of two corners, and the bar must not cover the second.
    const { width, height } = this.area();
    return width === 1n && height === 1n ? { ...place, y: 8 } : place;
  });
  /** A turn changes the selection's shape. The button must stay under the pointer for the next. */
  protected readonly place = linkedSignal<[Pixel, boolean], Pixel>({
    source: () => [this.wanted(), this.hovered()],
    computation: ([wanted, hovered], before) => (hovered && before ? before.value : wanted),
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const observer = new ResizeObserver(() =>
      this.size.set({ width: host.offsetWidth, height: host.offsetHeight }),
    );
    observer.observe(host);
    inject(DestroyRef).onDestroy(() => observer.disconnect());
  }

  private find(id: string): Action[] {
    return [this.actions.get(id) ?? []].flat();
  }

  private restOfActions(): Menu {
    const menus = this.actions.menus().flatMap(({ groups }) => groups.flat().filter(isMenu));
    const { groups = [] } = menus.find(({ label }) => label === 'Selection') ?? {};
    const [first = [], ...others] = groups.map((group) =>
      group.filter((item) => isMenu(item) || !(item.id in BUTTONS)),
    );
    const deselect = this.find('cancel').map((action) => ({ ...action, label: 'Deselect' }));
    const all = [[...this.find('cut'), ...this.find('shrink'), ...first], ...others, deselect];
    return { label: 'More for the selection', icon: 'more_vert', groups: all };
  }
}
