import {
  ApplicationRef,
  createComponent,
  inject,
  Injectable,
  type ComponentRef,
} from '@angular/core';
import type { Lesson } from '../../../../life/lessons/lesson';
import type { Figure } from '../../../../workers/protocol/lessons';
import { Notices } from '../../../core/notices';
import { LessonJobs } from '../lesson-jobs';
import { Worksheet } from './worksheet';

@Injectable({ providedIn: 'root' })
export class Printer {
  private readonly app = inject(ApplicationRef);
  private readonly jobs = inject(LessonJobs);
  private readonly notices = inject(Notices);
  private sheet?: ComponentRef<Worksheet>;

  constructor() {
    addEventListener('afterprint', () => this.removeSheet());
  }

  async print(lesson: Lesson, withAnswers = false): Promise<void> {
    const figures: Figure[] = [];
    for (const { board } of lesson.steps) {
      const figure = this.notices.unwrap(await this.jobs.run({ type: 'figure', board }));
      if (!figure) return;
      figures.push(figure);
    }
    this.removeSheet();
    const sheet = (this.sheet = createComponent(Worksheet, {
      environmentInjector: this.app.injector,
    }));
    for (const [name, value] of Object.entries({ lesson, figures, withAnswers }))
      sheet.setInput(name, value);
    document.body.append(sheet.location.nativeElement);
    sheet.changeDetectorRef.detectChanges();
    print();
  }

  private removeSheet(): void {
    this.sheet?.location.nativeElement.remove();
    this.sheet?.destroy();
    this.sheet = undefined;
  }
}
