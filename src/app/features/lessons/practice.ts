import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import { quote } from '../../../life/errors/life-error';
import { lessonText } from '../../../life/lessons/lesson';
import { TOUR } from '../../../life/lessons/shipped/tour';
import type { CheckedLesson, LessonSource } from '../../../workers/protocol/lessons';
import { Boards } from '../../board/board';
import { Notices, problemOf } from '../../core/notices';
import { Panels } from '../../core/panels';
import { Settings } from '../../core/settings/settings';
import { CARD } from './card-slot';
import { lessonLink } from './lesson-address';
import { LessonJobs } from './lesson-jobs';
import { overlaySettings } from './overlays';
import { LessonCard } from './player/lesson-card';
import { Player } from './player/player';
import { PredictCard } from './predict/predict-card';
import { Predicting } from './predict/predicting';

/** These would show the answer to a prediction. */
const NO_SPOILERS = { fates: false, inspector: false };

/** Starts lessons and Predict, and gives the active board the card and the overlays that it needs. */
@Injectable({ providedIn: 'root' })
export class Practice {
  private readonly boards = inject(Boards);
  private readonly player = inject(Player);
  private readonly predicting = inject(Predicting);
  private readonly jobs = inject(LessonJobs);
  private readonly notices = inject(Notices);
  private readonly panels = inject(Panels);
  private readonly settings = inject(Settings);
  private readonly step = computed(() =>
    this.player.board() === this.boards.active() ? this.player.visit()?.step : undefined,
  );

  constructor() {
    const { predicting, settings } = this;
    const card = inject(CARD);
    effect(() => {
      if (predicting.board() !== this.boards.active()) predicting.board.set(null);
      card.set(predicting.board() ? PredictCard : this.step() ? LessonCard : null);
    });
    effect(() => {
      const step = this.step();
      settings.temporary.set({
        ...(step && overlaySettings(step.overlays)),
        ...(predicting.isSecret() && NO_SPOILERS),
      });
    });
    effect(() => {
      const { fates, inspector } = settings.temporary();
      if (!(fates || inspector) || !untracked(predicting.isSecret)) return;
      settings.temporary.update((values) => ({ ...values, ...NO_SPOILERS }));
      untracked(() =>
        this.notices.tell('That would give the answer away. Check your prediction first.'),
      );
    });
  }

  predict(): void {
    this.makeRoom();
    this.predicting.board.set(this.boards.active());
  }

  async tour(): Promise<void> {
    const tour = this.notices.unwrap(await this.jobs.read(lessonText(TOUR)));
    if (tour) await this.play(tour, true);
  }

  async open(source: LessonSource): Promise<void> {
    const result = await this.jobs.read(source);
    // Opening the first board clears the notices, and may still need the address.
    await this.boards.active().simulation.opening;
    if (!result.ok) {
      const name = source instanceof File ? ` ${quote(source.name)}` : '';
      return void this.notices.warn(problemOf(result, `The lesson${name} was not opened.`));
    }
    await this.play(result.value);
    // From here on a reload finds the lesson in the session, and not after it has been left.
    if (lessonLink()) history.replaceState(history.state, '', location.pathname + location.search);
  }

  play(lesson: CheckedLesson, afresh = false): Promise<void> {
    this.makeRoom();
    this.predicting.board.set(null);
    return this.player.start(lesson, afresh);
  }

  /** Only a wide window has room for the board, a card and a panel. */
  private makeRoom(): void {
    if (matchMedia('(max-width: 1200px)').matches) this.panels.close();
  }
}
