import { inject, Injectable } from '@angular/core';
import type { Lesson } from '../../../../life/lessons/lesson';
import { Panels } from '../../../core/panels';
import { draftOf } from './draft';
import { DraftStore } from './draft-store';

/** The ways into the editor's panel, whose code is fetched on first use. */
@Injectable({ providedIn: 'root' })
export class Editor {
  private readonly drafts = inject(DraftStore);
  readonly show = inject(Panels).action(
    { id: 'make-lesson', label: 'Make a lesson' },
    () => import('./editor-panel'),
    true,
  ).run;

  async edit(lesson: Lesson): Promise<void> {
    if (await this.drafts.replace(draftOf(lesson))) this.show();
  }
}
