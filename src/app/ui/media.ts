import { BreakpointObserver } from '@angular/cdk/layout';
import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { map } from 'rxjs';

/** Whether a media query holds. Call it in an injection context. */
export function mediaMatches(query: string): Signal<boolean> {
  const states = inject(BreakpointObserver).observe(query);
  return toSignal(states.pipe(map(({ matches }) => matches)), { initialValue: false });
}

/** Whether the screen is a phone's, upright or on its side. */
export const isPhone = (): Signal<boolean> =>
  mediaMatches('(max-width: 700px), (max-height: 460px)');

/** Whether the main pointer is a finger, which cannot hover. */
export const isTouchScreen = (): Signal<boolean> => mediaMatches('(hover: none)');
