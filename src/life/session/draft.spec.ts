import { readFileSync } from 'node:fs';
import { useClient } from './testing/client';

const client = useClient();

/** A glider at generation 0, which gains a block at generation 8. */
async function expectEditAhead(packed: Uint8Array<ArrayBuffer>) {
  await client().do({ type: 'restore', packed, name: '', boardId: 'stored' });
  expect([await client().generation(), (await client().cells()).length]).toEqual([0, 5]);
  await client().do({ type: 'go-to', generation: 8n });
  expect((await client().cells()).sort()).toEqual(
    ['3,2', '4,3', '2,4', '3,4', '4,4', '30,0', '31,0', '30,1', '31,1'].sort(),
  );
}

it('a board that is stored while rewound keeps its last edit', async () => {
  await client().open('x = 3, y = 3\nbo$2bo$3o!');
  await client().do({ type: 'go-to', generation: 8n });
  await client().draw([
    [30, 0],
    [31, 0],
    [30, 1],
    [31, 1],
  ]);
  await client().do({ type: 'go-to', generation: 0n });
  const { packed } = (await client().ask({ type: 'draft' })).draft;
  await expectEditAhead(packed);
});

it('opens such a board as version 2 stored it', () =>
  expectEditAhead(new Uint8Array(readFileSync('fixtures/stored/v2/rewound.bin'))));
