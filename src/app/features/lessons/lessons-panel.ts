import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TOUR } from '../../../life/lessons/shipped/tour';
import { HostSettings } from '../../core/host-settings';
import { Panels } from '../../core/panels';
import { chooseFiles } from '../../ui/files';
import { Editor } from './editor/editor';
import { LessonEntry } from './lesson-entry';
import { Player } from './player/player';
import { Practice } from './practice';
import { Shelf, type Entry } from './shelf';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LessonEntry, MatButton],
  host: { class: 'stack' },
  template: `
    @for (group of groups(); track group.heading) {
      @if (group.entries.length) {
        <h3>{{ group.heading }}</h3>
      }
      @for (entry of group.entries; track entry.checked ?? entry) {
        @if (entry.checked) {
          <lw-lesson-entry [checked]="entry.checked" />
        } @else {
          <p class="callout problem">{{ entry.problem }}</p>
        }
      }
    }
    @if (shipped().length) {
      <h3>Your own</h3>
      <p class="quiet">Make a lesson from your open boards, and hand it out as one link or file.</p>
      <div class="row">
        <button matButton="tonal" (click)="editor.show()">Make a lesson</button>
        <button matButton (click)="openFile()">Open a lesson file…</button>
      </div>
    } @else {
      <p class="quiet" role="progressbar" aria-label="Reading the lessons">Reading the lessons…</p>
    }
  `,
})
export default class LessonsPanel {
  protected readonly editor = inject(Editor);
  private readonly practice = inject(Practice);
  private readonly panels = inject(Panels);
  private readonly played = inject(Player).played;
  private readonly hostName = inject(HostSettings).name;
  private readonly hosted = signal<readonly Entry[]>([]);
  protected readonly shipped = signal<readonly Entry[]>([]);

  protected readonly groups = computed(() => {
    const listed = [...this.hosted(), ...this.shipped()].map(
      ({ checked }) => checked?.lesson.title,
    );
    const others = this.played().filter(
      ({ lesson }) => ![TOUR.title, ...listed].includes(lesson.title),
    );
    const opened: readonly Entry[] = this.shipped().length
      ? others.map((checked) => ({ checked }))
      : [];
    return [
      { heading: 'Opened in this window', entries: opened },
      {
        heading: `From ${this.hostName() === 'Life Workbench' ? 'this site' : this.hostName()}`,
        entries: this.hosted(),
      },
      { heading: 'Learn Life', entries: this.shipped() },
    ];
  });

  constructor() {
    const shelf = inject(Shelf);
    void shelf.shipped().then((entries) => this.shipped.set(entries));
    void shelf.hosted().then((entries) => this.hosted.set(entries));
  }

  protected async openFile(): Promise<void> {
    const [file] = await chooseFiles();
    if (!file) return;
    this.panels.close();
    await this.practice.open(file);
  }
}
