import { inject, Injectable } from '@angular/core';
import { quote } from '../../../life/errors/life-error';
import { lessonText } from '../../../life/lessons/lesson';
import { SHIPPED } from '../../../life/lessons/shipped/shipped';
import type { CheckedLesson, LessonSource } from '../../../workers/protocol/lessons';
import { HostSettings } from '../../core/host-settings';
import { problemOf } from '../../core/notices';
import { LessonJobs } from './lesson-jobs';

/** A lesson, or why it cannot be used. */
export interface Entry {
  readonly checked?: CheckedLesson;
  readonly problem?: string;
}

const PATIENCE_MS = 15_000;

/** The lessons that come with the app, and those that its host lists. */
@Injectable({ providedIn: 'root' })
export class Shelf {
  private readonly jobs = inject(LessonJobs);
  private readonly host = inject(HostSettings);

  shipped(): Promise<Entry[]> {
    return Promise.all(
      SHIPPED.map((lesson) => this.read(lessonText(lesson), String(lesson.title))),
    );
  }

  async hosted(): Promise<Entry[]> {
    await this.host.ready;
    return Promise.all(this.host.lessons().map((address) => this.fetch(address)));
  }

  private async fetch(address: string): Promise<Entry> {
    const name = decodeURIComponent(new URL(address).pathname.split('/').at(-1) ?? '');
    const failed = (cause: string): Entry => ({
      problem: `The lesson ${quote(name)} could not be fetched: ${cause}.`,
    });
    try {
      const response = await fetch(address, {
        cache: 'no-cache',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      if (!response.ok) return failed(`the server answered ${response.status}`);
      return await this.read(await response.blob(), name);
    } catch {
      return failed('the server did not answer');
    }
  }

  private async read(source: LessonSource, name: string): Promise<Entry> {
    const result = await this.jobs.read(source);
    return result.ok
      ? { checked: result.value }
      : { problem: problemOf(result, `The lesson ${quote(name)} cannot be used.`) };
  }
}
