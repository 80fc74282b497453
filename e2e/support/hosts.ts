import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { APP, CLI } from '../../scripts/project.mjs';
import { test as base, expect } from './test';

/** Servers on free loopback ports, for one test. */
class Hosts {
  readonly folder = mkdtempSync(join(tmpdir(), 'life-host-'));
  /** A copy of the built app, which the test may change. */
  readonly app = join(this.folder, 'app');
  private readonly program = join(this.folder, 'cli/life-workbench.cjs');
  private stops: (() => Promise<unknown>)[] = [];

  constructor() {
    cpSync(APP, this.app, { recursive: true });
    cpSync(dirname(CLI), dirname(this.program), { recursive: true });
  }

  /** Runs `life-workbench serve` on the copy, and gives the address that it prints. */
  async serve(...options: string[]): Promise<string> {
    const server = this.start(process.execPath, [this.program, 'serve', '--port=0', ...options]);
    const [line] = await once(server.stdout!, 'data');
    return /http:\S+/.exec(String(line))![0];
  }

  /** Gives the address, with a closing slash. */
  async listen(handler: RequestListener): Promise<string> {
    const server = createServer(handler);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.stops.push(() => {
      server.close().closeAllConnections();
      return once(server, 'close');
    });
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  }

  start(program: string, args: string[]): ChildProcess {
    const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const exit = once(child, 'exit');
    this.stops.push(() => {
      child.kill();
      return exit;
    });
    return child;
  }

  async stop(): Promise<void> {
    await Promise.all(this.stops.splice(0).map((stop) => stop()));
  }
}

export const test = base.extend<{ hosts: Hosts }>({
  hosts: async ({ context }, use) => {
    const hosts = new Hosts();
    await use(hosts);
    // A page that outlived its server would report failed requests.
    await Promise.all(context.pages().map((page) => page.close()));
    await hosts.stop();
    rmSync(hosts.folder, { recursive: true });
  },
});

/** Skips the running test for want of a program, except in CI, where that is a failure. */
export function needProgram(path: string | undefined, name: string): string {
  if (!path && !process.env['CI']) {
    // The list of tests does not show the reason for a skip.
    console.warn(`Skipped, because ${name} is not installed.`);
    test.skip(true, `${name} is not installed.`);
  }
  expect(path, `${name} must be installed when CI is set`).toBeDefined();
  return path!;
}
