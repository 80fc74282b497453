import type { Command } from 'commander';
import { addRun } from './commands/run';

/** Each adds itself with `program.command(…)`, and so inherits the handling of wrong usage. */
export const COMMANDS: readonly ((program: Command) => void)[] = [addRun];
