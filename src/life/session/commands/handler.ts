import type { Task } from '../../common/task';
import type { Saved } from '../../storage/packed';
import type { Commands, Outcome } from '../api';
import { arrivalOf, scriptWarnings } from '../arrival';
import type { Job, WorkKind } from '../command-queue';
import type { BoardDocument } from '../document';
import type { Runner } from '../runner';

export interface Context {
  readonly document: BoardDocument;
  readonly runner: Runner;
  /** The work that this command replaces. */
  readonly skipped: readonly Job<unknown>[];
}

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most have nothing to report
export type Answer = Outcome | void;
type Run<Command> = (context: Context, command: Command) => Answer | Job<Answer>;

/**
 * What a command does, and how it meets work in progress. A bare function waits its turn. One that
 * `replaces` work must not depend on the result of that work. One that `passes` acts at once, and
 * must not touch the board.
 */
export type Handler<Command> =
  Run<Command> | { run: Run<Command>; replaces?: WorkKind; passes?: true; isStep?: true };

export type Handlers = { [Type in keyof Commands]: Handler<Commands[Type]> };

/** Puts another board in the place of the present one. */
export function open({ document, runner, skipped }: Context, saved: Saved, id?: string): Outcome {
  // A fill never sleeps, so its work is a plain task.
  const fills = skipped.map(({ start }) => start as () => Task<unknown>);
  document.open(saved, fills, id);
  document.ghost = null;
  runner.halt();
  const { camera, screen } = saved;
  return { replaced: true, framing: camera && { camera, screen } };
}

/** Opens a board from a file, a link or a post, as its script asks. */
export function openArrival(
  context: Context,
  file: Saved & Pick<Outcome, 'warnings'>,
  id?: string,
): Outcome {
  const warnings = [...(file.warnings ?? []), ...scriptWarnings(file.info)];
  return { ...open(context, file, id), ...arrivalOf(file), warnings };
}
