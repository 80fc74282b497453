import { computed, DestroyRef, Directive, ElementRef, inject, signal } from '@angular/core';
import { isTouchScreen, mediaMatches } from '../../ui/media';

/** Says when the preview in an element should move: on hover or focus, and never with reduced motion. */
@Directive({
  host: {
    '(pointerenter)': 'isHovered.set(true)',
    '(pointerleave)': 'isHovered.set(false)',
    '(focusin)': 'isFocused.set(true)',
    '(focusout)': 'isFocused.set(false)',
  },
})
export class Attention {
  protected readonly isHovered = signal(false);
  protected readonly isFocused = signal(false);
  private readonly isCentred = signal(false);
  private readonly isTouch = isTouchScreen();
  private readonly wantsCalm = mediaMatches('(prefers-reduced-motion: reduce)');

  /** A finger cannot hover, so there it is what has been scrolled to the middle that moves. */
  readonly moves = computed(
    () =>
      !this.wantsCalm() &&
      (this.isHovered() || this.isFocused() || (this.isTouch() && this.isCentred())),
  );

  constructor() {
    const middle = new IntersectionObserver(
      (entries) => this.isCentred.set(entries[entries.length - 1].isIntersecting),
      { rootMargin: '-55% 0px -44%' },
    );
    middle.observe(inject<ElementRef<HTMLElement>>(ElementRef).nativeElement);
    inject(DestroyRef).onDestroy(() => middle.disconnect());
  }
}
