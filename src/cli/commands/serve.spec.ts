import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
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

describe('--config', () => {
  const site = join(folder, 'site');
  const file = join(site, 'config.json');
  const fixture = (path: string) => readFileSync(join(__dirname, '../../../fixtures', path));
  const FILES = {
    'art/Größe 100%.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'house.rle': fixture('cases/families/table.rle'),
    'Embers.rule': fixture('cases/families/rules/Embers.rule'),
    'Other.rule': fixture('cases/families/rules/Embers.rule'),
    'house.zip': fixture('zip/comment.zip'),
    'week-1.json': fixture('stored/v2/lesson.json'),
    'notes.txt': 'Ask Ada about the budget.',
    'text.zip': 'no archive',
    'index.html': 'another page',
  };
  const GOOD = {
    logo: 'art/Größe 100%.svg',
    start: './house.rle',
    rules: ['Embers.rule'],
    collections: ['house.zip'],
    lessons: ['week-1.json'],
  };
  beforeAll(() => {
    mkdirSync(join(site, 'art'), { recursive: true });
    for (const [name, content] of Object.entries(FILES)) writeFileSync(join(site, name), content);
  });

  it('serves the settings and the files that they name, and nothing else of their folder', async () => {
    writeFileSync(file, JSON.stringify(GOOD));
    const { address } = await start(['serve', '--config', file, '--base-path', 'life']);
    const get = (path: string) => fetch(new URL(encodeURI(path), address));
    expect(await (await get('config.json')).json()).toEqual(GOOD);
    for (const name of [GOOD.logo, 'house.rle', 'Embers.rule', 'house.zip', 'week-1.json'] as const)
      expect(Buffer.from(await (await get(`${name}?host`)).arrayBuffer())).toEqual(
        readFileSync(join(site, name)),
      );
    expect((await get('notes.txt')).status).toBe(404);
    expect(await (await get('index.html')).text()).toBe('the page');
  });

  it('serves a changed file without a restart', async () => {
    writeFileSync(file, JSON.stringify(GOOD));
    const { address } = await start(['serve', '--config', file]);
    writeFileSync(file, '{"name": "Acme"}');
    expect(await (await fetch(`${address}config.json`)).json()).toEqual({ name: 'Acme' });
    expect((await fetch(`${address}house.rle`)).status).toBe(404);
  });

  it('answers with no settings where there is no file', async () => {
    const response = await fetch(`${(await start(['serve'])).address}config.json`);
    expect([response.status, await response.json()]).toEqual([200, {}]);
  });

  it.each([
    [{ colour: 'teal' }, /"colour" must be a colour/],
    [{ color: '#000' }, /"color" is no setting/],
    [{ logo: 'gone.svg' }, /"logo" names "gone.svg"/],
    [{ start: 'notes.txt' }, /"start" names "notes.txt".*format is not recognised/],
    [{ start: 'house.rle' }, /"start" names "house.rle".*"Embers".*under "rules"/],
    [{ start: 'art' }, /"start" names "art".*not a file/],
    [{ start: 'index.html' }, /"start" names "index.html".*The app has a file of that name/],
    [{ rules: ['Embers.rule', 'Other.rule'] }, /"rules\[1\]" names "Other.rule".*Embers/],
    [{ collections: ['text.zip'] }, /"collections\[0\]" names "text.zip".*no zip archive/],
    [{ lessons: ['week-1.json', 'notes.txt'] }, /"lessons\[1\]" names "notes.txt"/],
  ])('refuses %j by its key', (settings, message) => {
    writeFileSync(file, JSON.stringify(settings));
    expectRefusal(['serve', '--port', '0', '--config', file], message);
  });

  it('refuses a missing file, and a faulty one beside index.html', () => {
    expectRefusal(['serve', '--port', '0', '--config', join(site, 'gone.json')], /gone\.json/);
    const beside = join(folder, 'dist/app/config.json');
    writeFileSync(beside, '{"welcome": "no"}');
    expectRefusal(['serve', '--port', '0'], /config\.json.*"welcome" must be true or false/);
    rmSync(beside);
  });
});

it('says so when the app has not been built', () => {
  rmSync(join(folder, 'dist/app'), { recursive: true });
  expectRefusal(['serve', '--port', '0'], /no built app.*npm run build/);
});
