import { DestroyRef, inject } from '@angular/core';
import { ActiveBoard } from '../board/board';

/**
 * When the focused control goes away or is disabled, the board takes the focus, so that someone at
 * the keyboard is not left nowhere. Call it in an injection context.
 */
export function keepFocusVisible(): void {
  const board = inject(ActiveBoard);
  let focused: { element: Element; byKeyboard: boolean } | null = null;
  const note = ({ target, type }: Event): void => {
    if (!(target instanceof Element)) return;
    focused = {
      element: target,
      byKeyboard: type === 'keydown' || target.matches(':focus-visible'),
    };
  };
  const observer = new MutationObserver(() => {
    if (!focused || (focused.element.isConnected && !focused.element.matches(':disabled'))) return;
    const { element, byKeyboard } = focused;
    focused = null;
    const isLost = document.activeElement === document.body || document.activeElement === element;
    if (!isLost || !document.hasFocus() || document.querySelector('[role$=dialog]')) return;
    board().pointing.focusBoard();
    if (byKeyboard) board().cursorKeys.wake();
  });
  observer.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled'],
  });
  for (const type of ['focusin', 'keydown']) document.addEventListener(type, note, true);
  inject(DestroyRef).onDestroy(() => observer.disconnect());
}
