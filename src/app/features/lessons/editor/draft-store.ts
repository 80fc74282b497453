import { inject, Injectable, signal } from '@angular/core';
import { quote } from '../../../../life/errors/life-error';
import { Dialogs } from '../../../core/dialogs';
import { readStored, writeStored } from '../stored';
import { Draft, NO_DRAFT, type DraftStep } from './draft';

const KEY = 'life-workbench.lesson-draft';
const KEEP_IT = 'Save it as a file to keep it.';

/** The lesson that the teacher is making. It is stored with every change. */
@Injectable({ providedIn: 'root' })
export class DraftStore {
  private readonly dialogs = inject(Dialogs);
  private readonly current = signal(readStored(KEY, Draft).value ?? NO_DRAFT);
  readonly draft = this.current.asReadonly();
  readonly warning = signal('');

  constructor() {
    // Two windows edit one draft, so that neither writes over the other's changes.
    addEventListener('storage', ({ key }) => {
      const stored = key === KEY && !this.warning() && readStored(KEY, Draft).value;
      if (stored) this.current.set(stored);
    });
  }

  change(changes: Partial<Draft>): void {
    this.current.update((draft) => ({ ...draft, ...changes }));
    const { fault } = readStored(KEY, Draft);
    if (fault)
      this.warning.set(
        `An earlier draft ${fault}. It is left as it is, and this one is not stored. ${KEEP_IT}`,
      );
    else if (writeStored(KEY, this.draft())) this.warning.set('');
    else
      this.warning.set(
        `The draft is not stored: the browser’s storage is full or blocked. ${KEEP_IT}`,
      );
  }

  changeStep(id: string, changes: Partial<DraftStep>): void {
    this.change({
      steps: this.draft().steps.map((step) => (step.id === id ? { ...step, ...changes } : step)),
    });
  }

  /** Asks first, if that loses anything. Says whether it was done. */
  async replace(draft: Draft): Promise<boolean> {
    const { title, steps } = this.draft();
    const question = {
      heading: 'Replace your draft?',
      text: `${title ? quote(title) : 'The lesson that you are making'} will be lost, unless you have saved it as a file or a link.`,
      confirm: 'Replace',
    };
    if (steps.length > 0 && !(await this.dialogs.confirm(question))) return false;
    writeStored(KEY, null);
    this.change(draft);
    return true;
  }
}
