import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatFormField, MatLabel, MatSuffix } from '@angular/material/form-field';
import { MatInput } from '@angular/material/input';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { LIFE } from '../../../life/rules/life';
import type { Category, ClassicCard } from '../../../workers/protocol/jobs-api';
import { ActiveBoard } from '../../board/board';
import { JobRunner } from '../../core/workers/job-runner';
import { MatIcon } from '@angular/material/icon';
import { Notices } from '../../core/notices';
import { search } from '../../ui/search';
import { plural } from '../../../life/view/words';
import { LibraryCard } from './library-card';
import { MyPatterns } from './my-patterns';

const CATEGORIES: Record<Category, string> = {
  'still-life': 'Still lifes',
  oscillator: 'Oscillators',
  spaceship: 'Spaceships',
  gun: 'Guns',
  puffer: 'Puffers',
  methuselah: 'Methuselahs',
  'other-rule': 'Other rules',
};

/** Cards are added a few at a time, so that opening the panel is never a long task. */
const BATCH = 12;

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    MatIcon,
    LibraryCard,
    MatButton,
    MatFormField,
    MatIconButton,
    MatInput,
    MatLabel,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    MatSuffix,
  ],
  providers: [MyPatterns],
  host: { class: 'stack' },
  templateUrl: './library-panel.html',
  styles: `
    :host.stack.stack.stack {
      gap: 12px;
    }
    .kinds {
      gap: 6px;
    }
    :host h3 {
      margin-bottom: 0 !important;
    }
    .more {
      margin-left: auto;
    }
    // On a phone the panel is short, so the controls give way to the patterns.
    @media (max-width: 700px) {
      :host.stack.stack.stack {
        gap: 6px;
      }
      .kinds .choice {
        min-height: 28px;
        padding: 0 8px;
        font: var(--mat-sys-label-medium);
      }
    }
  `,
})
export default class LibraryPanel {
  protected readonly mine = inject(MyPatterns);
  protected readonly board = inject(ActiveBoard);
  protected readonly categories = Object.entries(CATEGORIES) as [Category, string][];
  protected readonly plural = plural;
  protected readonly query = signal('');
  protected readonly category = signal<Category | null>(null);
  private readonly classics = signal<ClassicCard[] | null>(null);
  private readonly rendered = signal(BATCH);

  protected readonly myFinds = computed(() =>
    this.category()
      ? []
      : search(this.mine.records(), this.query(), ({ name, rule }) => [name, rule]),
  );
  protected readonly finds = computed(() => {
    const cards = this.classics()?.filter(
      ({ category }) => category === (this.category() ?? category),
    );
    return (
      cards &&
      search(cards, this.query(), (card) => [
        card.name,
        CATEGORIES[card.category],
        card.description,
        this.details(card),
      ])
    );
  });
  protected readonly shown = computed(() => this.finds()?.slice(0, this.rendered()));

  constructor() {
    void this.load(new JobRunner(), inject(Notices));
  }

  protected details({ discoverer, year, rule }: ClassicCard): string {
    return [discoverer, year, rule !== LIFE.name && `rule ${rule}`].filter(Boolean).join(', ');
  }

  private async load(jobs: JobRunner, notices: Notices): Promise<void> {
    const cards = notices.unwrap(await jobs.run({ type: 'classics' })) ?? [];
    this.classics.set(cards);
    while (this.rendered() < cards.length) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      this.rendered.update((count) => count + BATCH);
    }
  }
}
