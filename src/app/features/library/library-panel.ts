import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatFormField, MatLabel, MatSuffix } from '@angular/material/form-field';
import { MatIcon } from '@angular/material/icon';
import { MatInput } from '@angular/material/input';
import { MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { formatCount } from '../../../life/common/integers';
import { CATEGORY_NAMES } from '../../../life/library/listing';
import { isApgcode } from '../../../life/library/search';
import { plural } from '../../../life/view/words';
import type { CollectionSource } from '../../../workers/protocol/library';
import { ActiveBoard } from '../../board/board';
import { chooseFiles, chooseFolder } from '../../ui/files';
import { ProgressRow } from '../../ui/progress';
import { CardKeys } from './card-keys';
import { Catalogue } from './catalogue';
import { LibraryCard } from './library-card';
import { MyPatterns } from './my-patterns';
import { shelvesOf, type Shelf } from './shelves';
import { SkippedFiles } from './skipped-files';

/** Cards are added a few at a time, so that neither opening nor typing is a long task. */
const BATCH = 16;
const BATCH_MS = 30;
/** A collection can have thousands of cards. It shows a few among other shelves, and then pages. */
const GLIMPSE = 12;
const PAGE = 96;
const ZIP = /\.zip$/i;

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    LibraryCard,
    MatButton,
    MatFormField,
    MatIcon,
    MatIconButton,
    MatInput,
    MatLabel,
    MatMenu,
    MatMenuContent,
    MatMenuItem,
    MatMenuTrigger,
    MatSuffix,
    ProgressRow,
    SkippedFiles,
  ],
  hostDirectives: [CardKeys],
  host: { class: 'wide-panel' },
  templateUrl: './library-panel.html',
  styleUrl: './library-panel.scss',
})
export default class LibraryPanel {
  protected readonly mine = inject(MyPatterns);
  protected readonly catalogue = inject(Catalogue);
  protected readonly board = inject(ActiveBoard);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly plural = plural;
  protected readonly formatCount = formatCount;
  protected readonly query = signal('');

  protected readonly choices = computed(() => [
    ...(this.mine.records().length > 0 ? [['mine', 'My patterns']] : []),
    ...this.catalogue.collections().map(({ collection }) => [collection.id, collection.name]),
    ...Object.entries(CATEGORY_NAMES),
  ]);
  /** It falls back to everything when the chosen shelf goes. */
  protected readonly chosen = linkedSignal<string[][], string | null>({
    source: this.choices,
    computation: (choices, before) => choices.find(([id]) => id === before?.value)?.[0] ?? null,
  });
  private readonly view = computed(() => [this.query(), this.chosen()]);
  private readonly rendered = linkedSignal({ source: this.view, computation: () => BATCH });
  private readonly pages = linkedSignal({ source: this.view, computation: () => 1 });

  private readonly shelves = computed(() => {
    const { classics, collections } = this.catalogue;
    const stock = { classics: classics(), mine: this.mine.index(), collections: collections() };
    return shelvesOf(stock, this.query(), this.chosen());
  });
  protected readonly shown = computed(() => {
    let room = this.rendered();
    return this.shelves().flatMap((shelf) => {
      const limit = this.limitOf(shelf);
      const cards = shelf.listings.slice(0, Math.min(limit, room));
      room -= cards.length;
      const hasMore = shelf.listings.length > limit;
      return cards.length > 0 ? [{ ...shelf, cards, hasMore }] : [];
    });
  });
  protected readonly status = computed(() => {
    if (this.catalogue.classics().listings.length === 0) return 'Loading…';
    const count = this.shelves().reduce((sum, { listings }) => sum + listings.length, 0);
    if (count > 0) return plural(count, 'pattern');
    if (isApgcode(this.query()) && !this.catalogue.hasCodes()) return 'Searching…';
    const hint = this.chosen() ? 'Try All.' : 'Try a name, a discoverer, p30, c/4 or an apgcode.';
    return `No pattern matches. ${hint}`;
  });

  constructor() {
    void this.catalogue.load();
    effect(() => isApgcode(this.query()) && untracked(() => this.catalogue.loadCodes()));
    effect((onCleanup) => {
      const count = this.shown().reduce((sum, { cards }) => sum + cards.length, 0);
      if (count < this.rendered()) return;
      const timer = setTimeout(() => this.rendered.set(count + BATCH), BATCH_MS);
      onCleanup(() => clearTimeout(timer));
    });
    effect(() => {
      this.view();
      this.scrollToTop();
    });
  }

  protected showMore({ id }: Shelf): void {
    if (this.chosen() === id) return this.pages.update((pages) => pages + 1);
    this.chosen.set(id);
    this.holdFocus();
  }

  protected cancelImport(): void {
    this.holdFocus();
    this.catalogue.importer.cancel();
  }

  /** A dialog gives the focus back to the button that opened it, which goes with what is removed. */
  protected async remove(removal: Promise<boolean>): Promise<void> {
    if (await removal) this.holdFocus();
  }

  protected async keep(): Promise<void> {
    if (await this.mine.keep()) this.scrollToTop();
  }

  /** A zip archive becomes a collection, and any other file one of the person's own patterns. */
  protected async importFiles(): Promise<void> {
    const files = await chooseFiles(true);
    await this.mine.import(files.filter(({ name }) => !ZIP.test(name)));
    for (const zip of files.filter(({ name }) => ZIP.test(name)))
      void this.addCollection(zip.name.replace(ZIP, '') || zip.name, { zip });
  }

  protected async importFolder(): Promise<void> {
    const chosen = await chooseFolder();
    if (chosen.length === 0) return;
    const [name] = chosen[0].webkitRelativePath.split('/');
    const files = chosen.map((file) => ({
      path: file.webkitRelativePath.slice(name.length + 1),
      file,
    }));
    await this.addCollection(name, { files });
  }

  /** Shows the new shelf, unless the person has gone on to look at something else. */
  private async addCollection(name: string, source: CollectionSource): Promise<void> {
    const added = await this.catalogue.add(name, source);
    const isOnCard = this.host.querySelector('lw-library-card:focus-within') !== null;
    const isBrowsing = isOnCard || this.query() || this.host.parentElement?.scrollTop;
    if (added && !isBrowsing) this.chosen.set(added.id);
  }

  private limitOf({ collection }: Shelf): number {
    if (!collection) return Infinity;
    return this.chosen() ? PAGE * this.pages() : GLIMPSE;
  }

  /** For when the button that was pressed goes: the focus must stay in the library. */
  private holdFocus(): void {
    this.host.parentElement?.focus();
  }

  private scrollToTop(): void {
    this.host.parentElement?.scrollTo({ top: 0 });
  }
}
