import { Injectable, type Type } from '@angular/core';

/** Where features put parts of the page. Each part is created with the board's injector. */
@Injectable({ providedIn: 'root' })
export class Slots {
  readonly beside: Type<unknown>[] = [];
  /** These float over the top of the board. */
  readonly above: Type<unknown>[] = [];
  readonly under: Type<unknown>[] = [];
  /** These take the whole width, above the status bar. */
  readonly footer: Type<unknown>[] = [];
}
