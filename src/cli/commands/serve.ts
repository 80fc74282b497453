import { InvalidArgumentError, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { quote, LifeError } from '../../life/errors/life-error';

const MAX_PORT = 65535;

interface ServeOptions {
  port: number;
  host: string;
  basePath: string;
  config?: string;
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the web app (the default command)')
    .option('--port <number>', 'the port to listen on; 0 takes a free one', portOption, 8080)
    .option('--host <address>', 'the address to listen on', hostOption, '127.0.0.1')
    .option('--base-path <path>', 'the path that the app appears under', basePathOption, '/')
    .option('--config <file>', "the host's settings: name, logo, first board and more")
    // As the default command, this one also receives a misspelt command, with its options.
    .allowExcessArguments()
    .allowUnknownOption()
    .action(async (options: ServeOptions, { args: [stray] }: Command) => {
      if (stray !== undefined) {
        program.error(`error: unknown ${stray[0] === '-' ? 'option' : 'command'} ${quote(stray)}`);
      }
      await serve(options);
    });
}

async function serve({ port, host, basePath, config }: ServeOptions): Promise<void> {
  // Loaded only now, since Node's HTTP would slow the start of every other command.
  const { createServer } = await import('node:http');
  const { appHandler } = await import('../server/app-handler');
  const { closeOnSignal, listen } = await import('../server/listen');
  const { HostFiles } = await import('../server/host-files');
  const app = findApp();
  const beside = join(app, 'config.json');
  const hostFiles = new HostFiles(config ?? beside, app);
  if (config !== undefined || existsSync(beside)) hostFiles.check();
  const server = createServer(appHandler(app, basePath, hostFiles));
  const origin = await listen(server, host, port);
  closeOnSignal(server);
  process.stdout.write(`Life Workbench is at ${origin}${basePath}\n`);
}

/** The app lies beside the folder of this program. */
function findApp(): string {
  const folder = join(__dirname, '../app');
  if (!existsSync(join(folder, 'index.html'))) throw new LifeError('app-not-built', { folder });
  return folder;
}

function portOption(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > MAX_PORT) {
    throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_PORT}.`);
  }
  return Number(text);
}

/** Node takes an empty host, as from an unset shell variable, for every address of the machine. */
function hostOption(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  if (!/^[\w.:%-]+$/.test(host)) {
    throw new InvalidArgumentError('Give a host name or an IP address, such as 127.0.0.1.');
  }
  return host;
}

function basePathOption(text: string): string {
  const names = text.split('/').filter((name) => name !== '');
  if (names.some((name) => !/^[\w~-][\w.~-]*$/.test(name))) {
    throw new InvalidArgumentError(
      'Give a path such as /tools/life/, made of letters, digits and the marks - _ . ~',
    );
  }
  return ['', ...names, ''].join('/');
}
