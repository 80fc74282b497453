import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { MatDialogRef } from '@angular/material/dialog';
import { isEnabled } from '../core/actions/action';
import { Actions, type Listing } from '../core/actions/actions';
import { keyLabel } from '../core/actions/keys';
import { Finders, type Finder } from '../core/finders';
import { MatIcon } from '@angular/material/icon';
import { search } from '../ui/search';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon],
  template: `
    <div class="query">
      <mat-icon svgIcon="search" />
      <input
        #box
        role="combobox"
        aria-label="Find a command"
        aria-controls="commands"
        autocomplete="off"
        placeholder="Find a command, a pattern or a term"
        [attr.aria-expanded]="found().length > 0"
        [attr.aria-activedescendant]="found().length ? 'command-' + active() : null"
        (input)="ask(box.value)"
        (keydown.arrowdown)="step($event, 1)"
        (keydown.arrowup)="step($event, -1)"
        (keydown.enter)="$event.preventDefault(); run(found()[active()])"
      />
    </div>
    <div id="commands" role="listbox" aria-label="Commands" [hidden]="!found().length">
      @for (listing of found(); track listing.action.id) {
        @let action = listing.action;
        <button
          role="option"
          tabindex="-1"
          [id]="'command-' + $index"
          [attr.aria-selected]="$index === active()"
          (click)="run(listing)"
        >
          <mat-icon [svgIcon]="action.checked?.() ? 'check' : (action.icon ?? '')" />
          <span class="label"
            >{{ action.label }} <span class="quiet">{{ listing.path.join(' › ') }}</span></span
          >
          @if (actions.keysOf(action)[0]; as key) {
            <kbd>{{ keyLabel(key) }}</kbd>
          }
        </button>
      }
    </div>
    @if (!found().length && finders()) {
      <p role="status">No command that can run now matches, and no pattern or term.</p>
    }
  `,
  styles: `
    .query,
    button {
      display: flex;
      align-items: center;
      gap: 12px;
    }
    .query {
      padding: 16px 20px;
      border-bottom: 1px solid var(--mat-sys-outline-variant);
    }
    input,
    button {
      border: 0;
      background: none;
      color: var(--mat-sys-on-surface);
      font: var(--mat-sys-body-large);
    }
    input {
      flex: 1;
      min-width: 0;
      outline: none;
    }
    input::placeholder {
      color: var(--mat-sys-on-surface-variant);
    }
    #commands {
      overflow-y: auto;
      max-height: 55dvh;
      padding: 8px;
    }
    button {
      width: 100%;
      padding: 8px 12px;
      border-radius: 20px;
      text-align: start;
      cursor: pointer;
    }
    button:hover {
      background: var(--mat-sys-surface-container-highest);
    }
    button[aria-selected='true'] {
      outline: 2px solid transparent;
      background: var(--mat-sys-secondary-container);
    }
    .label {
      flex: 1;
    }
    .quiet {
      margin-left: 4px;
    }
    p {
      margin: 20px;
    }
  `,
})
export default class PaletteDialog {
  protected readonly actions = inject(Actions);
  private readonly dialog = inject(MatDialogRef);
  private readonly available = this.actions
    .listings()
    .filter(({ action }) => isEnabled(action) && action.id !== 'palette');
  private readonly focusedBefore = document.activeElement as HTMLElement | null;
  protected readonly keyLabel = keyLabel;
  protected readonly query = signal('');
  private readonly commands = computed(() =>
    search(this.available, this.query(), ({ action, path }) => [
      action.label.replace('…', ''),
      ...(action.aliases?.split(' ') ?? []),
      ...path,
    ]),
  );
  private readonly loaders = inject(Finders).loaders;
  protected readonly finders = signal<readonly Finder[] | null>(null);
  private loading?: Promise<void>;
  /** Commands come first, so that what arrives later never moves them. */
  protected readonly found = computed(() => {
    const query = this.query().trim();
    const isExact = ({ action }: Listing): number =>
      Number(action.label.toLowerCase() === query.toLowerCase());
    const others = ((query && this.finders()) || []).flatMap((find) => find(this.query()));
    return [...this.commands(), ...others.sort((a, b) => isExact(b) - isExact(a))];
  });
  protected readonly active = linkedSignal({ source: this.query, computation: () => 0 });

  constructor() {
    afterRenderEffect(() =>
      document.getElementById(`command-${this.active()}`)?.scrollIntoView({ block: 'nearest' }),
    );
  }

  protected ask(query: string): void {
    this.query.set(query);
    // Commands must be found even if a finder's code cannot be loaded.
    this.loading ??= Promise.allSettled(this.loaders.map((load) => load())).then((all) =>
      this.finders.set(all.flatMap((each) => (each.status === 'fulfilled' ? each.value : []))),
    );
  }

  protected step(event: Event, by: number): void {
    event.preventDefault();
    const count = this.found().length || 1;
    this.active.update((index) => (index + by + count) % count);
  }

  protected run(listing: Listing | undefined): void {
    if (!listing) return;
    this.dialog.close();
    this.focusedBefore?.focus();
    // Safari allows the clipboard and the file picker only within the key press or the click.
    listing.action.run();
  }
}
