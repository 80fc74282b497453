import { effect, inject, Injector } from '@angular/core';
import type { LessonSource } from '../../../workers/protocol/lessons';
import { Address } from '../../board/address';
import { FileOpener } from '../../board/file-opener';
import { Actions } from '../../core/actions/actions';
import { EMBEDDED } from '../../core/embedded';
import { LOAD_FAILED, Notices } from '../../core/notices';
import { Panels } from '../../core/panels';
import { Slots } from '../../core/slots';
import { CardSlot } from './card-slot';
import { lessonLink, recallLesson } from './lesson-address';
import type { Practice } from './practice';

export function lessons(): void {
  if (inject(EMBEDDED)) return;
  const actions = inject(Actions);
  const injector = inject(Injector);
  const notices = inject(Notices);
  const practise = (act: (practice: Practice) => unknown): Promise<unknown> =>
    import('./practice').then(
      ({ Practice }) => act(injector.get(Practice)),
      () => notices.warn(LOAD_FAILED),
    );
  actions.add('Simulation', 2.8, {
    id: 'predict',
    label: 'Predict',
    icon: 'ads_click',
    aliases: 'practice quiz',
    run: () => practise((practice) => practice.predict()),
  });
  actions.add(
    'Help',
    1.05,
    { id: 'tour', label: 'Tour', icon: 'flag', run: () => practise((practice) => practice.tour()) },
    inject(Panels).action(
      { id: 'lessons', label: 'Lessons', icon: 'library_books', aliases: 'learn teach worksheet' },
      () => import('./lessons-panel'),
      true,
    ),
  );
  inject(Slots).beside.push(CardSlot);

  const open = (source: LessonSource | null): unknown =>
    source && practise((practice) => practice.open(source));
  inject(FileOpener).lessons$.subscribe(open);
  addEventListener('hashchange', () => open(lessonLink()));
  const { firstVisit } = inject(Address);
  // Whoever comes for a lesson needs no welcome.
  if (open(lessonLink() ?? recallLesson())) effect(() => firstVisit() && firstVisit.set(false));
}
