import { readFileSync } from 'node:fs';
import { parseEdges } from '../rules/edges';
import type { Command, Notes } from './api';
import { at, useClient } from './testing/client';

const client = useClient();
const POST = readFileSync('fixtures/notes/post.rle', 'utf8');
const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';

let notes: Notes;
async function send(command: Command) {
  const outcome = await client().send(command);
  notes = outcome.notes ?? notes;
  return outcome;
}
const open = (source: string) => send({ type: 'open', source });
const labels = () => notes.labels.map(({ x, y, text }) => `${x},${y} ${text}`);
const add = (x: number, y: number, text: string) =>
  send({ type: 'add-label', at: at(x, y), text, cellPixels: 8 });

it('opens a post with its notes, its camera and its speed', async () => {
  const { aim, speed, arrived, warnings } = await open(POST);
  expect(notes).toMatchObject({
    name: 'Eater at work',
    author: 'A. Regular',
    loop: { generations: 60, on: true },
  });
  expect(labels()).toEqual(['1,-2 input', '9,13 eater\n#1']);
  expect([arrived, warnings, speed]).toEqual([
    true,
    [],
    { stepsPerSecond: 10, exponent: 0, step: 3 },
  ]);
  expect([aim!.middle.x, aim!.middle.y, aim!.x, aim!.y, aim!.cellPixels].map(Number)).toEqual([
    6, 6, 2, -1, 16,
  ]);
});

it('opens a pattern whose script is broken, and names the fault', async () => {
  const { warnings } = await open(`#C [[ ZOOM big LABEL 1 "\n${GLIDER}`);
  expect([(await client().cells()).length, warnings]).toEqual([
    5,
    [expect.stringContaining('ZOOM big')],
  ]);
});

it('undoes changes to the notes in turn with edits, and leaves the generation alone', async () => {
  await open(GLIDER);
  await client().draw([[9, 9]]);
  await add(1, 2, 'a');
  await send({ type: 'move-label', label: { index: 0, text: 'a' }, by: at(2, 0) });
  await send({ type: 'describe', name: 'Mine', description: 'Words' });
  await send({ type: 'edit-label', label: { index: 0, text: 'a' }, text: '' });
  await send({ type: 'next' });
  const states = [];
  for (const type of ['undo', 'undo', 'undo', 'undo', 'undo', 'redo', 'redo'] as const) {
    await send({ type });
    states.push(
      [notes.name, notes.description, ...labels(), await client().generation()].join('|'),
    );
  }
  expect(states).toEqual([
    'Mine|Words|3,2 a|1',
    '||3,2 a|1',
    '||1,2 a|1',
    '||1',
    '||0',
    '||1',
    '||1,2 a|1',
  ]);
});

it('keeps a later name when a label is undone, and ignores a label that has gone', async () => {
  await open(GLIDER);
  await add(0, 0, 'a');
  await add(0, 1, 'b');
  const remove = { type: 'edit-label', label: { index: 0, text: 'a' }, text: '' } as const;
  await send(remove);
  await send(remove);
  expect(labels()).toEqual(['0,1 b']);
  await send({ type: 'rename', boardId: (await client().status()).boardId, name: 'New' });
  await send({ type: 'undo' });
  expect([notes.name, labels()]).toEqual(['New', ['0,0 a', '0,1 b']]);
});

it('brings the labels of a paste along, turned with its cells, as one step', async () => {
  await open(GLIDER);
  await send({
    type: 'paste',
    source: '#C [[ LABEL 4 0 8 "east" ]]\nx = 3, y = 1\n3o!',
    mayOpen: true,
  });
  await send({ type: 'transform', transform: 'rotate-right' });
  await send({ type: 'place-ghost', at: at(20, 20), mode: 'add' });
  expect(labels()).toEqual(['20,23 east']);
  await send({ type: 'undo' });
  expect([labels(), (await client().cells()).length]).toEqual([[], 5]);
});

it('copies a whole post with its notes, and opens that on an empty board', async () => {
  await open(`#N Post\n#C [[ LABEL 4 0 8 "a" GRID ]]\n${GLIDER}`);
  const before = notes;
  const { copied } = await send({ type: 'copy' });
  await client().select(0, 0, 3, 1);
  expect((await send({ type: 'copy' })).copied).not.toContain('LABEL');
  await send({ type: 'clear' });
  await send({ type: 'paste', source: copied, mayOpen: true });
  expect([notes.name, notes.script]).toEqual([before.name, before.script]);
});

it('moves the labels with a pattern that new edges bring to the middle', async () => {
  await open(`#CXRLE Pos=100,50\n#C [[ LABEL 101 48 8 "a" ]]\n${GLIDER}`);
  await send({ type: 'set-edges', edges: parseEdges('T20'), mayCut: false });
  expect(labels()).toEqual(['0,-3 a']);
});

it('opens the labels that version 2 stored', async () => {
  const state = readFileSync('fixtures/stored/v2/labels-link.txt', 'utf8')
    .trim()
    .split('#state=')[1];
  await send({ type: 'open-link', state });
  expect(labels()).toEqual(['1,-2 input', '9,13 eater\n#1']);
});

describe('LOOP', () => {
  const LOOPING = `#CXRLE Gen=100\n#C [[ LOOP 20 ]]\n${GLIDER}`;

  it.each([null, 200])('starts a run again, at %s steps a second', async (stepsPerSecond) => {
    await client().configure({ speed: { stepsPerSecond, exponent: 0, step: 7 } });
    await open(LOOPING);
    await send({ type: 'start' });
    const seen = new Set<number>();
    await client().until(
      ({ generation, latest }) => seen.add(Number(generation)) && latest >= 120n,
    );
    await send({ type: 'pause' });
    seen.add(await client().generation());
    expect([Math.max(...seen) < 120, Number((await client().status()).latest)]).toEqual([
      true,
      120,
    ]);
  });

  it('keeps an edit of a copy whose timeline starts after the loop does', async () => {
    await client().configure({});
    await open(LOOPING);
    await client().do({ type: 'run-for', generations: 5n });
    const { packed } = (await client().ask({ type: 'draft' })).draft;
    await send({ type: 'restore', packed, name: '', boardId: 'copy' });
    await client().draw([
      [30, 0],
      [31, 0],
      [30, 1],
      [31, 1],
    ]);
    await send({ type: 'start' });
    await client().until(({ earliest }) => earliest === 100n);
    await client().do({ type: 'go-to', generation: 104n });
    expect(await client().cells()).toHaveLength(5);
    await client().do({ type: 'next' });
    expect(await client().cells()).toHaveLength(9);
  });

  it('does not hold Run for back, nor a run once it is switched off', async () => {
    await client().configure({});
    await open(LOOPING);
    await client().do({ type: 'run-for', generations: 30n });
    expect(await client().generation()).toBe(130);
    await send({ type: 'reset' });
    await send({ type: 'toggle-loop' });
    await send({ type: 'start' });
    await client().until(({ generation }) => generation > 200n);
    expect(notes.loop).toEqual({ generations: 20, on: false });
  });
});
