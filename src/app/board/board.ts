import {
  afterNextRender,
  computed,
  createEnvironmentInjector,
  EnvironmentInjector,
  inject,
  Injectable,
  InjectionToken,
  signal,
  type Signal,
} from '@angular/core';
import type { Command, Outcome } from '../../workers/protocol/session-api';
import type { BoardLoad } from '../core/cores';
import { Autosave } from './autosave';
import { CameraStore } from './camera-store';
import { CursorKeys } from './cursor-keys';
import { Editing } from './editing';
import { Gestures } from './gestures';
import { Lifecycle } from './lifecycle';
import { BoardNotes } from './notes';
import { PainterLink } from './painter-link';
import { Pointing } from './pointing';
import { Simulation } from './simulation';

/** One board on the page. What is created with its injector gets its services. */
@Injectable()
export class Board {
  readonly injector = inject(EnvironmentInjector);
  readonly simulation = inject(Simulation);
  readonly camera = inject(CameraStore);
  readonly editing = inject(Editing);
  readonly notes = inject(BoardNotes);
  readonly pointing = inject(Pointing);
  readonly cursorKeys = inject(CursorKeys);
  readonly autosave = inject(Autosave);
  readonly lifecycle = inject(Lifecycle);
  readonly status = this.simulation.status;

  get load(): BoardLoad {
    const { paused, speed } = this.simulation;
    const isBusy = this.status()?.activity === 'jumping' || (!paused() && !speed().stepsPerSecond);
    return { isRunning: !paused(), isBusyUnderPointer: isBusy && !!this.pointing.hovered() };
  }

  execute(command: Command): Promise<Outcome | undefined> {
    return this.simulation.execute(command);
  }
}

const PROVIDERS = [
  ...[Board, Simulation, Lifecycle, Autosave, CameraStore, PainterLink],
  ...[Editing, Pointing, CursorKeys, Gestures, BoardNotes],
];

/** The boards that are open, in the order of their tabs. */
@Injectable({ providedIn: 'root' })
export class Boards {
  private readonly parent = inject(EnvironmentInjector);
  private readonly selected = signal(this.create());
  private readonly beside = signal<Board | null>(null);
  private lastActive?: Board;

  readonly all = signal<readonly Board[]>([this.selected()]);
  readonly active = this.selected.asReadonly();
  /** The board that the active one is compared with. */
  readonly partner = this.beside.asReadonly();
  readonly shown = computed(() =>
    this.all().filter((board) => board === this.active() || board === this.partner()),
  );

  /** A board with workers of its own, which end when its injector is destroyed. */
  create(): Board {
    return createEnvironmentInjector(PROVIDERS, this.parent).get(Board);
  }

  /** Gives a new board a tab in the background. */
  add(place: number): Board {
    const board = this.create();
    board.simulation.isActive.set(false);
    board.simulation.client.isShown = false;
    this.all.update((all) => [...all.slice(0, place), board, ...all.slice(place)]);
    return board;
  }

  /** The two boards of a comparison change parts. Any other ends it. */
  activate(board: Board): void {
    const before = this.active();
    if (board === before || !this.isOpen(board)) return;
    const swaps = board === this.partner();
    // Side by side, the two have one row of tools.
    if (swaps) board.editing.tool.set(before.editing.tool());
    this.beside.set(swaps ? before : null);
    before.simulation.isActive.set(false);
    board.simulation.isActive.set(true);
    this.lastActive = before;
    this.selected.set(board);
  }

  compareWith(board: Board | null): void {
    if (board && !this.isOpen(board)) return;
    this.beside.set(board);
    // A card of notes would cover a pane's caption.
    if (board) for (const shown of this.shown()) shown.notes.introducing.set(false);
  }

  /** A board that has ended stays on the screen until the next frame, and can be clicked there. */
  isOpen(board: Board): boolean {
    return this.all().includes(board);
  }

  /** The board that was active before this one, or else a neighbour. Undefined if it is alone. */
  other(): Board | undefined {
    const all = this.all();
    const at = all.indexOf(this.active());
    const others = [this.partner(), this.lastActive, all[at + 1], all[at - 1]];
    return others.find((board): board is Board => !!board && all.includes(board));
  }

  /** Ends a board, without saving it. The last one stays. */
  remove(board: Board): void {
    const other = this.other();
    if (!other || !this.isOpen(board)) return;
    if (board === this.active()) this.activate(other);
    if (board === this.partner()) this.compareWith(null);
    this.all.update((all) => all.filter((each) => each !== board));
    // Its view lasts until the next frame, and may still need its services.
    afterNextRender(() => board.injector.destroy(), { injector: this.parent });
  }

  /** The open board that is stored in a record. */
  inRecord(id: string | undefined): Board | undefined {
    return this.all().find(({ autosave }) => id && autosave.store.homeOf()?.id === id);
  }

  /** Boards of one name are numbered from the second on. */
  nameOf(board: Board): string {
    const name = board.simulation.name();
    const namesakes = this.all().filter((each) => each.simulation.name() === name);
    const number = namesakes.indexOf(board) + 1;
    if (!board.status()?.boardId) return 'Opening…';
    return `${name || 'Unnamed board'}${number > 1 ? ` (${number})` : ''}`;
  }
}

/** The board that actions, dialogs and panels are about. */
export const ActiveBoard = new InjectionToken<Signal<Board>>('active board', {
  factory: () => inject(Boards).active,
});

/** Makes the `run` of an action that sends one command. Call it in an injection context. */
export function send(command: Command): () => Promise<Outcome | undefined> {
  const board = inject(ActiveBoard);
  return () => board().execute(command);
}
