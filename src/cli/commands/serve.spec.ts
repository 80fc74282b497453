import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { useCommandLine } from '../testing/command-line';

const { folder, program } = useCommandLine();
const installed = join(folder, 'dist/cli/life-workbench.cjs');
const link = join(folder, 'link');
const running: ChildProcess[] = [];

beforeEach(() => {
  mkdirSync(join(folder, 'dist/app'), { recursive: true });
  cpSync(dirname(program), dirname(installed), { recursive: true });
  writeFileSync(join(folder, 'dist/app/index.html'), 'the page');
});
afterEach(() => running.splice(0).forEach((server) => server.kill('SIGKILL')));

async function start(args: string[], path = installed) {
  const server = spawn(process.execPath, [path, ...args, '--port', '0']);
  running.push(server);
  const [line] = await once(server.stdout, 'data');
  return { server, address: new URL(/http:\S+/.exec(String(line))![0]) };
}

function expectRefusal(args: string[], message: RegExp) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [installed, ...args], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
}

it('is the default command, listens on loopback, and finds the app through a link', async () => {
  symlinkSync(installed, link);
  const { address } = await start([], link);
  expect(address.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(address)).text()).toBe('the page');
});

it('listens on the host that it is given', async () => {
  const { address } = await start(['serve', '--host', 'localhost']);
  expect(address.hostname).toBe('localhost');
  expect(await (await fetch(address)).text()).toBe('the page');
});

it.each(['tools/life', '/tools//life/'])('takes %s for a base path', async (path) => {
  const { address } = await start(['serve', '--base-path', path]);
  expect(address.pathname).toBe('/tools/life/');
  expect(await (await fetch(address)).text()).toBe('the page');
});

it.each(['SIGTERM', 'SIGINT'] as const)(
  'ends with status 0 on %s, though a client has stalled',
  async (signal) => {
    const { server, address } = await start(['serve']);
    const client = connect(Number(address.port), address.hostname).on('error', () => undefined);
    client.write('GET / HTTP/1.1\r\n');
    await (await fetch(address)).text();
    server.kill(signal);
    expect(await once(server, 'exit')).toEqual([0, null]);
    client.destroy();
  },
);

it('refuses a busy port', async () => {
  const { address } = await start(['serve']);
  expectRefusal(['serve', '--port', address.port], /port \d+: the port is in use/);
});

it.each([
  [['--port', '65536'], /from 0 to 65535/],
  [['--port', '80a'], /from 0 to 65535/],
  [['--port', ''], /from 0 to 65535/],
  [['--host', ''], /host name or an IP address/],
  [['--host', 'http://localhost'], /host name or an IP address/],
  [['--base-path', '/a/../b'], /such as \/tools\/life\//],
  [['--base-path', '/a\r\nb'], /such as \/tools\/life\//],
  [['--prot', '0'], /unknown option "--prot"/],
  [['rnu', 'glider.rle'], /unknown command "rnu"/],
  [['rnu', 'glider.rle', '--json'], /unknown command "rnu"/],
])('refuses %j', expectRefusal);

it('says so when the app has not been built', () => {
  rmSync(join(folder, 'dist/app'), { recursive: true });
  expectRefusal(['serve', '--port', '0'], /no built app.*npm run build/);
});
