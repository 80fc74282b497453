import { finish } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { BORN, DIES, TRAIL_LENGTH } from '../view/picture';
import { at, region, useClient } from './testing/client';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const BLINKER = [
  [-1, 0],
  [0, 0],
  [1, 0],
];
const rows = (layer: Uint8Array | undefined, width: number) =>
  [...layer!].join('').match(new RegExp(`.{${width}}`, 'g'));

const client = useClient();

describe('frames', () => {
  it('hold neighbour counts and fates, across a joined edge', async () => {
    await client().newBoard('T5');
    await client().draw([
      [-2, -1],
      [-2, 0],
      [-2, 1],
    ]);
    const { picture, status } = await client().frame({
      region: region(-9, -9, 20, 20),
      counts: true,
      fates: true,
      inspect: at(2, 0),
    });
    expect(rows(picture!.counts, 5)).toEqual(['11001', '12002', '23003', '12002', '11001']);
    expect(rows(picture!.fates, 5)).toEqual([
      '00000',
      `${DIES}0000`,
      `0${BORN}00${BORN}`,
      `${DIES}0000`,
      '00000',
    ]);
    expect([status.inspection!.liveNeighbours, status.inspection!.neighbours.length]).toEqual([
      3, 8,
    ]);
  });

  it('hold trails that fade, the same after a jump, Back and Undo', async () => {
    const viewport = { region: region(0, 0, 5, 5), trails: true };
    const deadFor = async () => {
      const { trails } = (await client().frame(viewport)).picture!;
      return rows(
        trails!.map((left) => left && TRAIL_LENGTH + 1 - left),
        5,
      );
    };
    // The ends of a diagonal of five die at once, then the next two, and then its middle.
    await client().open('#CXRLE Pos=0,0\nx = 5, y = 5\no$bo$2bo$3bo$4bo!');
    await client().frame(viewport);
    const atFour = ['50000', '04000', '00300', '00040', '00005'];
    await client().do({ type: 'go-to', generation: 4n });
    expect(await deadFor()).toEqual(atFour);
    await client().do({ type: 'next' });
    await client().do({ type: 'back' });
    expect(await deadFor()).toEqual(atFour);
    await client().do({ type: 'clear' });
    await client().do({ type: 'undo' });
    expect(await deadFor()).toEqual(atFour);
    await client().do({ type: 'go-to', generation: 100n });
    expect(await deadFor()).toEqual(Array(5).fill('00000'));
  });

  it('hold no trail of a cell that was erased', async () => {
    const viewport = { region: region(-1, 0, 3, 1), trails: true };
    await client().newBoard('T10');
    await client().draw(BLINKER);
    await client().frame(viewport);
    await client().do({ type: 'next' });
    await client().do({ type: 'draw', stroke: 99, cells: [at(0, 0)], ink: 0 });
    const { trails } = (await client().frame(viewport)).picture!;
    expect([...trails!]).toEqual([TRAIL_LENGTH - 1, 0, TRAIL_LENGTH - 1]);
  });

  it('hold true ages, though generations were skipped', async () => {
    const viewport = { region: region(-1, -1, 3, 3), ages: true };
    await client().newBoard('T10');
    await client().draw(BLINKER);
    await client().frame(viewport);
    await client().send({ type: 'run-for', generations: 6n });
    let frame;
    do frame = await client().frame(viewport);
    while (frame.status.generation < 6n);
    expect(rows(frame.picture!.ages, 3)).toEqual(['000', '171', '000']);
  });

  it.each<[string, (look: (side: number) => Promise<unknown>) => Promise<unknown>]>([
    [
      'Back',
      () =>
        client()
          .do({ type: 'go-to', generation: 100n })
          .then(() => client().do({ type: 'back' })),
    ],
    ['a jump', () => client().do({ type: 'go-to', generation: 99n })],
    [
      'zooming in and out',
      (look) => look(4).then(() => client().do({ type: 'run-for', generations: 99n })),
    ],
    [
      'Undo',
      async () => {
        await client().do({ type: 'run-for', generations: 99n });
        await client().draw([[0, 0]], 'toggle');
        await client().do({ type: 'run-for', generations: 5n });
        await client().do({ type: 'undo' });
      },
    ],
  ])('hold the ages of generation 99 after %s', async (_, getThere) => {
    const look = (side: number) =>
      client().frame({ region: region(-side / 2, -side / 2, side, side), ages: true });
    await client().newBoard('T100');
    await client().do({ type: 'setup', number: 1 });
    const plain = createEngine(await client().universe(), { choice: 'reference' });
    const expected = new Uint8Array(100 * 100);
    for (let generation = 0n; generation <= 99n; generation++) {
      finish(advanceTo(plain, generation));
      const cells = new Uint8Array(expected.length);
      plain.rasterise(region(-50, -50, 100, 100), cells);
      cells.forEach((cell, at) => (expected[at] = cell && Math.min(32, expected[at] + 1)));
    }
    await look(100);
    await getThere(look);
    expect([...(await look(100)).picture!.ages!]).toEqual([...expected]);
  });

  it('stay small when a file has huge comments, which the board still keeps', async () => {
    await client().open(`${`#C ${'long '.repeat(400)}\n`.repeat(2000)}${GLIDER}`);
    expect((await client().frame()).status.info.comments.join('').length).toBeLessThan(600_000);
    expect((await client().ask({ type: 'pack' })).packed.length).toBeGreaterThan(3_900_000);
  });

  it('have no picture when nothing has changed', async () => {
    const viewport = { region: region(0, 0, 3, 3) };
    await client().open(GLIDER);
    expect(rows((await client().frame(viewport)).picture!.cells, 3)).toEqual(['010', '001', '111']);
    expect((await client().frame(viewport)).picture).toBeNull();
  });
});
