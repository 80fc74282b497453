import { computed, inject, Injectable, signal } from '@angular/core';
import { Subject } from 'rxjs';
import type { Point } from '../../life/patterns/geometry';
import type { LabelKey, Notes, Speed } from '../../workers/protocol/session-api';
import { Settings } from '../core/settings/settings';
import { Simulation } from './simulation';

const NO_NOTES: Notes = {
  name: '',
  author: '',
  description: '',
  script: '',
  labels: [],
  loop: null,
};

/** One board's notes and labels, as the session last reported them. */
@Injectable()
export class BoardNotes {
  private readonly simulation = inject(Simulation);
  private readonly settings = inject(Settings);
  readonly notes = signal(NO_NOTES);
  readonly labels = computed(() => this.notes().labels);
  /** The board has just come from a file or a link, and its notes are on show. */
  readonly introducing = signal(false);
  /** The label that is being dragged, and where to. */
  readonly dragged = signal<{ index: number; to: Point } | null>(null);
  /** The person wants to write a label at a place, or to change one. */
  readonly wanted$ = new Subject<Point | LabelKey>();
  private scripted?: Speed;

  constructor() {
    this.simulation.client.outcomes$.subscribe(({ notes, arrived, speed }) => {
      if (notes) this.notes.set(notes);
      if (notes || arrived) this.introducing.set(!!arrived);
      if (speed) this.simulation.speed.set((this.scripted = speed));
      // The speed that a script asked for leaves with its pattern.
      else if ((arrived || notes?.script === '') && this.simulation.speed() === this.scripted) {
        this.simulation.speed.set(this.settings.get('speed'));
      }
    });
  }

  keyOf(index: number): LabelKey {
    return { index, text: this.labels()[index].text };
  }
}
