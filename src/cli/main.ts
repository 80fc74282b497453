#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { LifeError } from '../life/errors/life-error';
import { COMMANDS } from './commands';
import { EXIT_REFUSED, harmless, leaveQuietlyOnClosedPipe, printError } from './terminal';

const program = new Command('life-workbench')
  .description("Conway's Game of Life and its relatives")
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .configureOutput({ outputError: (text, write) => write(harmless(text)) })
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

leaveQuietlyOnClosedPipe();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    // Commander has printed the help or the message already.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_REFUSED;
  } else if (error instanceof LifeError) {
    printError(error.message);
    process.exitCode = EXIT_REFUSED;
  } else {
    throw error;
  }
});
