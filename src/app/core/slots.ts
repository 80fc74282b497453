import { Injectable, type Type } from '@angular/core';

/** Where features put parts of the page. All but the header's are made with the active board's injector. */
@Injectable({ providedIn: 'root' })
export class Slots {
  /** These stand under the toolbar, and stay when another board becomes active. */
  readonly header: Type<unknown>[] = [];
  readonly beside: Type<unknown>[] = [];
  /** These float over the top of the board. */
  readonly above: Type<unknown>[] = [];
  readonly under: Type<unknown>[] = [];
  /** These take the whole width, above the status bar. */
  readonly footer: Type<unknown>[] = [];
}
