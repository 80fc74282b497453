import { InjectionToken } from '@angular/core';

/** With `?embed`, the page shows only the board and its run controls, and stores nothing. */
export const EMBEDDED = new InjectionToken<boolean>('embedded', {
  factory: () => new URLSearchParams(location.search).has('embed'),
});
