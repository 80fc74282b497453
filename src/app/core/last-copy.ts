import { Injectable } from '@angular/core';

/** What was last copied on any board. The system's clipboard may be closed to the page. */
@Injectable({ providedIn: 'root' })
export class LastCopy {
  text?: string;
  /** The board whose own clipboard has it. */
  owner?: object;
}
