import type { Command } from 'commander';
import { addCensus } from './commands/census';
import { addCheck } from './commands/check';
import { addIdentify } from './commands/identify';
import { addMerge } from './commands/merge';
import { addRun } from './commands/run';
import { addSearch } from './commands/search';
import { addServe } from './commands/serve';
import { addSoup } from './commands/soup';
import { addSweep } from './commands/sweep';

/** Each adds itself with `program.command(…)`, and so inherits the handling of wrong usage. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addServe,
  addRun,
  addIdentify,
  addCensus,
  addCheck,
  addSoup,
  addSearch,
  addMerge,
  addSweep,
];
