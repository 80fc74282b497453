import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { LIMITS } from '../../life/common/limits';
import { describeError } from '../../life/errors/messages';
import { read } from '../../life/formats/testing/files';
import { pack } from '../../life/storage/packed';
import type { Job, Jobs } from '../protocol/jobs-api';
import { JobHost } from './job-host';

const EMBERS = JSON.parse(readFileSync('fixtures/stored/v2/rule-record.json', 'utf8')).text;
const life = (body: string) => `x = 0, y = 0, rule = B3/S23\n${body}`;
/** A barber pole of five stripes, which the classics lack. */
const POLE = life('2o$obo2$2bobo2$4bobo$7bo$6b2o!');

async function run<Type extends keyof Jobs>(job: Job<Type>): Promise<Jobs[Type]['answer']> {
  const result = await new JobHost().run<Type>(job);
  if (!result.ok) throw new Error(describeError(result.error));
  return result.value;
}

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const add = (files: Record<string, string>) =>
  run<'add-collection'>({ type: 'add-collection', name: 'Mine', zip: zipOf(files) });
const list = () => run<'collections'>({ type: 'collections' });
const identify = (text: string) =>
  run<'identify'>({ type: 'identify', packed: pack(read(text)), maxGenerations: 200n });

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

it('indexes the good files of a zip, and lists the others with the cause', async () => {
  const { entries, skipped } = await add({
    'ships\\GLIDER.RLE':
      '#N Little one\r\n#O Someone\r\n#C It flies.\r\nx = 3, y = 3\r\nbo$2bo$3o!',
    'row.cells': 'OOO',
    'empty.rle': '',
    'ant.rle': 'x = 1, y = 1, rule = Unheard\nA!',
    'script.lua': 'print(1)',
    '__MACOSX/._row.cells': 'junk',
  });
  expect(entries).toMatchObject([
    { path: 'ant.rle', rule: 'Unheard', description: expect.stringContaining('Unheard.rule') },
    { path: 'row.cells', name: 'row', period: 2, apgcode: 'xp2_7' },
    {
      ...{ path: 'ships/GLIDER.RLE', name: 'Little one', credit: 'Someone' },
      ...{ description: 'It flies.', period: 4, speed: 'c/4 diagonal', apgcode: 'xq4_153' },
    },
  ]);
  expect(skipped).toEqual([
    { path: 'empty.rle', reason: expect.stringContaining('empty') },
    { path: 'script.lua', reason: expect.stringContaining('name does not end') },
  ]);
  expect((await list()).collections).toMatchObject([{ name: 'Mine', entries, skipped }]);
});

it('skips a file of a zip that fails its checksum, and keeps the others', async () => {
  const files = { 'bad.rle': strToU8(life('7o!')), 'good.rle': strToU8(POLE) };
  const zip = Buffer.from(zipSync(files, { level: 0 }));
  zip.write('8o!', zip.indexOf('7o!'));
  expect(await run({ type: 'add-collection', name: 'x', zip })).toMatchObject({
    entries: [{ path: 'good.rle' }],
    skipped: [{ path: 'bad.rle', reason: expect.stringContaining('a checksum is wrong') }],
  });
});

it('lets a pattern take along a rule from its collection', async () => {
  const files = { 'Rules/Embers.rule': EMBERS, 'a.rle': 'x = 2, y = 1, rule = embers\nAB!' };
  const { id, skipped } = await add(files);
  const bytes = await run<'collection-file'>({
    type: 'collection-file',
    collection: id,
    path: 'a.rle',
  });
  expect([read(bytes).universe.rule.name, skipped]).toEqual(['Embers', []]);
});

it('names an oscillator in any phase, and any other pattern turned any way', async () => {
  const turned = life('4o$o$o!');
  expect([(await identify(POLE)).name, (await identify(turned)).start.name]).toEqual([null, null]);
  const { id } = await add({
    'pole.rle': `#N Pentapole\n${life('2o$o$bobo2$3bobo2$5bobo$6b2o!')}`,
    'hook.rle': life('o$o$o$3o!'),
    'glider.rle': life('bo$2bo$3o!'),
  });
  expect(await identify(POLE)).toMatchObject({ name: 'Pentapole', start: { name: 'Pentapole' } });
  expect((await identify(turned)).start.name).toBe('hook');
  expect((await identify(turned.replace('B3', 'B36'))).start.name).toBeNull();
  expect((await identify(life('bo$2bo$3o!'))).name).toBe('Glider');
  const packed = pack(read(POLE));
  const { objects } = await run<'census'>({ type: 'census', packed, maxGenerations: 10n });
  expect(objects).toMatchObject([{ name: 'Pentapole' }]);

  await run({ type: 'remove-collection', id });
  expect((await identify(POLE)).name).toBeNull();
  await expect(run({ type: 'collection-file', collection: id, path: 'pole.rle' })).rejects.toThrow(
    'has been removed',
  );
});

it('refuses what is no collection or past a limit, and keeps nothing of it', async () => {
  const zip = (bytes: Uint8Array) => run({ type: 'add-collection', name: 'x', zip: bytes });
  await expect(zip(strToU8('3o!'))).rejects.toThrow('no zip archive');
  await expect(zip(zipOf({ 'a.rle': POLE }).subarray(0, 40))).rejects.toThrow('damaged');
  await expect(add({ 'a.rle': '' })).rejects.toThrow(/no pattern that can be read. "a.rle"/);
  const files = Array(LIMITS.archiveEntries + 1).fill({ path: 'a.rle', file: new Blob([POLE]) });
  await expect(run({ type: 'add-collection', name: 'x', files })).rejects.toThrow('20,000 files');
  expect((await list()).collections).toEqual([]);

  for (let count = 0; count < LIMITS.collections; count++) await add({ 'a.rle': POLE });
  await expect(add({ 'a.rle': POLE })).rejects.toThrow('20 collections are the limit');
});

it('opens the stored sample, and counts a record from a newer version', async () => {
  const { record, names, files } = JSON.parse(
    readFileSync('fixtures/stored/v2/collection.json', 'utf8'),
  );
  await list();
  const database = await openDB('life-workbench-collections');
  await database.put('collections', record, record.id);
  await database.put('collections', { ...record, version: 3 }, 'newer');
  await database.put('names', names, record.id);
  await database.put('files', strToU8(files['pole.rle']), [record.id, 'pole.rle']);
  expect(await list()).toEqual({ collections: [record], unreadable: 1 });
  expect((await identify(POLE)).name).toBe('Pentapole');
  const source = { collection: record.id, path: 'pole.rle' };
  expect((await run<'film'>({ type: 'film', source, generations: 9 })).frames).toHaveLength(2);
});

it('zips patterns of like names as files of their own, which carry the names', async () => {
  const patterns = ['a', 'A', 'a'].map((name) => ({ name, file: `${name}.rle`, text: POLE }));
  const zip = await run<'zip-patterns'>({ type: 'zip-patterns', patterns });
  const files = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  expect(files.map(([path, bytes]) => [path, read(bytes).info.name])).toEqual([
    ['a.rle', 'a'],
    ['A (2).rle', 'A'],
    ['a (3).rle', 'a'],
  ]);
});
