import { Command, CommanderError } from 'commander';
import { join } from 'node:path';
import { version } from '../../package.json';
import { nodeThreads } from '../api/node/threads';
import { provideThreads } from '../api/threads';
import { LifeError } from '../life/errors/life-error';
import { describeError } from '../life/errors/messages';
import '../life/families/families';
import { COMMANDS } from './commands';
import {
  EXIT_REFUSED,
  harmless,
  leaveQuietlyOnClosedPipe,
  printError,
  printErrorJson,
} from './terminal';

const program = new Command('life-workbench')
  .description("Conway's Game of Life and its relatives")
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .configureOutput({ outputError: (text, write) => write(harmless(text)) })
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

provideThreads(() => nodeThreads(join(__dirname, 'helper.cjs'), join(__dirname, 'worker.cjs')));
leaveQuietlyOnClosedPipe();
program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError || error instanceof LifeError)) throw error;
  // Commander has already printed its help, its version or its message.
  if (error instanceof LifeError) printError(describeError(error));
  else if (error.exitCode === 0) return;
  process.exitCode = EXIT_REFUSED;
  // Wrong usage stops the parsing of options, so `--json` is looked for among the arguments.
  if (!process.argv.includes('--json')) return;
  const detail = error.message.replace(/^error: /, '');
  printErrorJson(error instanceof LifeError ? error : { code: 'usage', params: { detail } });
});
