import { toJsonSchema } from '@valibot/to-json-schema';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { explain } from '../errors/messages';
import { ConfigSchema, filesOf, readConfig } from './config';

const ROOT = join(__dirname, '../../..');
const manual = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
const EXAMPLE = /```json\n(.*?)```/s.exec(manual)![1];

function refusalOf(text: string | Buffer): string {
  try {
    return `accepted ${JSON.stringify(readConfig(Buffer.from(text)))}`;
  } catch (error) {
    return explain(error);
  }
}

it('has its JSON Schema checked in. UPDATE_SCHEMA=1 writes it anew', () => {
  const file = join(ROOT, 'public/config.schema.json');
  const schema = { title: 'A host’s settings for Life Workbench', ...toJsonSchema(ConfigSchema) };
  if (process.env['UPDATE_SCHEMA']) writeFileSync(file, JSON.stringify(schema, null, 2));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(schema);
  expect(Object.keys(schema.properties!).sort()).toEqual(Object.keys(JSON.parse(EXAMPLE)).sort());
});

it.each([
  ['as it stands', Buffer.from(EXAMPLE)],
  ['with a byte order mark', Buffer.from(`\ufeff${EXAMPLE}`)],
  ['with Windows line ends', Buffer.from(EXAMPLE.replaceAll('\n', '\r\n'))],
  ['as UTF-16', Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le')],
])('reads the manual’s example %s', (_, bytes) => {
  expect(readConfig(bytes)).toEqual(JSON.parse(EXAMPLE));
});

it.each(['', ' \n', '{}'])('takes %j for no settings', (text) => {
  expect(readConfig(Buffer.from(text))).toEqual({});
});

it('lists each named file under its key', () => {
  const config = { name: 'A', logo: './art/Logo.PNG', rules: ['A.rule', 'more/B.RULE'] };
  expect(filesOf(readConfig(Buffer.from(JSON.stringify(config))))).toEqual([
    { key: 'logo', path: 'art/Logo.PNG' },
    { key: 'rules[0]', path: 'A.rule' },
    { key: 'rules[1]', path: 'more/B.RULE' },
  ]);
});

it.each([
  [{ color: '#000' }, '"color" is no setting. There are: name, logo, colour,'],
  [{ Name: 'Acme' }, '"Name" is no setting'],
  [{ name: ' ' }, '"name" must be a text of 1 to 60 characters'],
  [{ name: 'a'.repeat(61) }, '"name" must be a text of 1 to 60 characters'],
  [{ name: null }, '"name" must be a text'],
  [{ colour: 'teal' }, '"colour" must be a colour such as "#00695c", not "teal"'],
  [{ colour: '#00695' }, '"colour" must be a colour'],
  [{ welcome: 'false' }, '"welcome" must be true or false'],
  [{ logo: 'logo.pdf' }, '"logo" must be a path to a .svg or'],
  [{ logo: 'https://example.org/logo.svg' }, '"logo" must be a path'],
  [{ start: '../house.rle' }, '"start" must be a path in this file’s folder'],
  [{ start: '/house.rle' }, '"start" must be a path in this file’s folder'],
  [{ start: 'boards\\house.rle' }, '"start" must be a path'],
  [{ collections: 'house.zip' }, '"collections" must be a list'],
  [{ collections: Array(21).fill('a.zip') }, '"collections" must list at most 20 files'],
  [{ lessons: ['a.json', 2] }, '"lessons[1]" must be a path'],
  [{ rules: ['Embers'] }, '"rules[0]" must be a path to a .rule file'],
  [[], 'it must hold one object'],
  [null, 'it must hold one object'],
])('refuses %j', (settings, words) => {
  expect(refusalOf(JSON.stringify(settings))).toContain(words);
});

it.each([
  ['a closing comma', '{"name": "Acme",}', 'it is not JSON'],
  ['Latin-1', Buffer.from('{"name": "Müller"}', 'latin1'), 'saved as UTF-8'],
  ['a file past the limit', `{${' '.repeat(65_536)}}`, 'limit of 64 KB'],
])('refuses %s', (_, text, words) => {
  expect(refusalOf(text)).toContain(words);
});
