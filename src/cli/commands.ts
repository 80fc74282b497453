import type { Command } from 'commander';
import { addCensus } from './commands/census';
import { addCheck } from './commands/check';
import { addIdentify } from './commands/identify';
import { addRun } from './commands/run';
import { addServe } from './commands/serve';

/** Each adds itself with `program.command(…)`, and so inherits the handling of wrong usage. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addServe,
  addRun,
  addIdentify,
  addCensus,
  addCheck,
];
