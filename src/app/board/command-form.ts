import { inject, signal } from '@angular/core';
import { MatDialogRef } from '@angular/material/dialog';
import type { Command, Outcome } from '../../workers/protocol/session-api';
import { problemOf } from '../core/notices';
import { Simulation } from './simulation';

/** Sends a dialog's command. If it is refused, the dialog stays open, with what was typed. */
export class CommandForm {
  readonly refusal = signal('');
  private readonly simulation = inject(Simulation);
  private readonly dialog = inject(MatDialogRef);

  /** The dialog also stays if the command would cut cells off, which is for the caller to settle. */
  async submit(command: Command): Promise<Outcome | undefined> {
    const result = await this.simulation.attempt(command);
    this.refusal.set(problemOf(result));
    if (result.ok && !result.value.cut) this.dialog.close();
    return result.ok ? result.value : undefined;
  }
}
