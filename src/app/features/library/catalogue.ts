import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { quote } from '../../../life/errors/life-error';
import type { Listing, Source } from '../../../life/library/listing';
import { PatternIndex } from '../../../life/library/search';
import { plural } from '../../../life/view/words';
import type { Collection, CollectionSource } from '../../../workers/protocol/library';
import { Dialogs } from '../../core/dialogs';
import { HostSettings } from '../../core/host-settings';
import { Notices, problemOf } from '../../core/notices';
import { JobQueue } from '../../core/workers/job-queue';
import { JobRunner } from '../../core/workers/job-runner';

export interface Searchable {
  readonly collection: Collection;
  readonly index: PatternIndex;
}

const URGENT = { isUrgent: true };

function searchable(collection: Collection): Searchable {
  const listings = collection.entries.map(({ path, ...entry }) => ({
    ...entry,
    id: `${collection.id}/${path}`,
    source: { collection: collection.id, path },
  }));
  return { collection, index: new PatternIndex(listings) };
}

/** The classics and the collections. An import goes on when the library is closed. */
@Injectable({ providedIn: 'root' })
export class Catalogue {
  private readonly queue = inject(JobQueue);
  private readonly notices = inject(Notices);
  private readonly dialogs = inject(Dialogs);
  private readonly host = inject(HostSettings);
  private readonly otherTabs = new BroadcastChannel('life-workbench-collections');
  private readonly listings = signal<readonly Listing[]>([]);
  private readonly codes = signal<Record<string, string | undefined> | null>(null);
  private hasAskedForCodes = false;
  private imports: Promise<unknown> = Promise.resolve();

  readonly classics = computed(() => {
    const codes = this.codes();
    return new PatternIndex(
      this.listings().map((each) => ({ ...each, apgcode: codes?.[each.id] })),
    );
  });
  readonly hasCodes = computed(() => this.codes() !== null);
  readonly collections = signal<readonly Searchable[]>([]);
  readonly unreadable = signal(0);
  readonly importer = new JobRunner();
  /** The name of the collection that is being imported. */
  readonly importing = signal<string | null>(null);

  constructor() {
    this.otherTabs.onmessage = () => this.reload();
    // Leaving would end an import, and nothing of it would be kept.
    fromEvent(window, 'beforeunload')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.importer.busy() && event.preventDefault());
  }

  /** Fetches what is not there yet. */
  async load(): Promise<void> {
    if (this.listings().length > 0) return;
    const classics = this.queue.run({ type: 'classics' }, URGENT);
    const collections = this.reload();
    this.listings.set(this.notices.unwrap(await classics) ?? []);
    await collections;
  }

  /** The classics' apgcodes take a moment, so they are worked out when the first is searched for. */
  async loadCodes(): Promise<void> {
    if (this.hasAskedForCodes) return;
    this.hasAskedForCodes = true;
    const codes = await this.queue.run({ type: 'classic-codes' }, URGENT);
    if (codes.ok) this.codes.set(codes.value);
    else this.hasAskedForCodes = false;
  }

  /** What a board can open. Undefined once a failure has been reported. */
  async contentOf(source: Source): Promise<string | Uint8Array | undefined> {
    if (typeof source === 'string') return source;
    return this.notices.unwrap(
      await this.queue.run({ type: 'collection-file', ...source }, URGENT),
    );
  }

  /** Imports a zip archive or a folder's files, after any import that is under way. */
  add(title: string, source: CollectionSource): Promise<Collection | undefined> {
    const added = this.imports.then(async () => {
      const name = this.freeName(title);
      this.importing.set(name);
      const result = await this.importer.run({ type: 'add-collection', name, ...source });
      // Cancel may have come just too late, so the list is read again in any case.
      await this.changed();
      this.importing.set(null);
      const problem = problemOf(result, `${quote(name)} was not imported.`);
      if (problem) this.notices.warn(problem);
      if (!result.ok) return undefined;
      const { entries, skipped } = result.value;
      const rest = skipped.length > 0 ? `, and skipped ${plural(skipped.length, 'file')}` : '';
      this.notices.tell(
        `Imported ${plural(entries.length, 'pattern')} from ${quote(name)}${rest}.`,
      );
      return result.value;
    });
    this.imports = added;
    return added;
  }

  /** Asks first, and says whether the person agreed. */
  async remove({ id, name }: Collection): Promise<boolean> {
    const question = {
      heading: 'Remove this collection?',
      text: `${quote(name)} leaves the library. The files that it came from stay as they are.`,
      confirm: 'Remove',
    };
    if (!(await this.dialogs.confirm(question))) return false;
    this.notices.unwrap(await this.queue.run({ type: 'remove-collection', id }, URGENT));
    await this.changed();
    return true;
  }

  /** Two shelves of one name could not be told apart. */
  private freeName(title: string): string {
    const taken = new Set(this.collections().map(({ collection }) => collection.name));
    let name = title;
    for (let copy = 2; taken.has(name); copy++) name = `${title} (${copy})`;
    return name;
  }

  private changed(): Promise<void> {
    this.otherTabs.postMessage(null);
    return this.reload();
  }

  private async reload(): Promise<void> {
    const result = await this.queue.run({ type: 'collections' }, URGENT);
    // Blocked storage has its own warning, and the classics work without it.
    if (!result.ok) return;
    await this.host.ready;
    const isOffered = ({ id, host }: Collection): boolean =>
      !host || this.host.collections().includes(id);
    this.collections.set(result.value.collections.filter(isOffered).map(searchable));
    this.unreadable.set(result.value.unreadable);
  }
}
