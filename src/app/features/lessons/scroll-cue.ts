import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  signal,
} from '@angular/core';
import { MatIcon } from '@angular/material/icon';

/** The last child of a card's content. While it is out of sight, an arrow says that there is more. */
@Component({
  selector: 'lw-scroll-cue',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon],
  template: `
    @if (hasMore()) {
      <!-- The keyboard scrolls the card by itself. -->
      <button tabindex="-1" aria-label="Scroll down" (click)="scroll()">
        <mat-icon svgIcon="arrow_forward" />
      </button>
    }
  `,
  styles: `
    button {
      position: absolute;
      z-index: 2;
      right: 8px;
      bottom: 8px;
      display: grid;
      place-content: center;
      width: 32px;
      height: 32px;
      padding: 0;
      border: 0;
      border-radius: 50%;
      background: var(--mat-sys-secondary-container);
      color: var(--mat-sys-on-secondary-container);
      cursor: pointer;
    }
    mat-icon {
      width: 20px;
      height: 20px;
      rotate: 90deg;
    }
  `,
})
export class ScrollCue {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly hasMore = signal(false);

  constructor() {
    const destroyed = inject(DestroyRef);
    afterNextRender(() => {
      const observer = new IntersectionObserver(
        (changes) => this.hasMore.set(!changes.at(-1)?.isIntersecting),
        { root: this.host.parentElement, rootMargin: '16px' },
      );
      observer.observe(this.host);
      destroyed.onDestroy(() => observer.disconnect());
    });
  }

  protected scroll(): void {
    const content = this.host.parentElement;
    // A pinned row takes a part of the height.
    content?.scrollBy(0, content.clientHeight / 2);
  }
}
