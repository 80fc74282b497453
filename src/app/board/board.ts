import {
  createEnvironmentInjector,
  EnvironmentInjector,
  inject,
  Injectable,
  InjectionToken,
  signal,
  type Signal,
} from '@angular/core';
import type { Command, Outcome } from '../../workers/protocol/session-api';
import { Autosave } from './autosave';
import { CameraStore } from './camera-store';
import { CursorKeys } from './cursor-keys';
import { Editing } from './editing';
import { Gestures } from './gestures';
import { Lifecycle } from './lifecycle';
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
  readonly pointing = inject(Pointing);
  readonly cursorKeys = inject(CursorKeys);
  readonly autosave = inject(Autosave);
  readonly lifecycle = inject(Lifecycle);
  readonly status = this.simulation.status;

  execute(command: Command): Promise<Outcome | undefined> {
    return this.simulation.execute(command);
  }
}

const PROVIDERS = [
  ...[Board, Simulation, Lifecycle, Autosave, CameraStore, PainterLink],
  ...[Editing, Pointing, CursorKeys, Gestures],
];

@Injectable({ providedIn: 'root' })
export class Boards {
  private readonly parent = inject(EnvironmentInjector);
  readonly active = signal(this.create());

  /** A board with workers of its own, which end when its injector is destroyed. */
  create(): Board {
    return createEnvironmentInjector(PROVIDERS, this.parent).get(Board);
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
