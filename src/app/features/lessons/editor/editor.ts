import { inject, Injectable } from '@angular/core';
import type { Lesson } from '../../../../life/lessons/lesson';
import type { Finder } from '../../../core/finders';
import { Panels } from '../../../core/panels';
import { search } from '../../../ui/search';
import { draftOf } from './draft';
import { DraftStore } from './draft-store';

/** The ways into the editor's panel, whose code is fetched on first use. */
@Injectable({ providedIn: 'root' })
export class Editor {
  private readonly drafts = inject(DraftStore);
  private readonly action = inject(Panels).action(
    { id: 'make-lesson', label: 'Make a lesson', icon: 'edit' },
    () => import('./editor-panel'),
    true,
  );
  readonly show = this.action.run;
  readonly find: Finder = (query) =>
    search([{ action: this.action, path: ['Help', 'Lessons'] }], query, ({ action }) => [
      action.label,
      'new create edit',
    ]);

  async edit(lesson: Lesson): Promise<void> {
    if (await this.drafts.replace(draftOf(lesson))) this.show();
  }
}
