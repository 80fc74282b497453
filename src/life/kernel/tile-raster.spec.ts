import { LIMITS } from '../common/limits';
import { finish } from '../common/task';
import { GridEngine } from '../engines/grid/grid-engine';
import { TileEngine } from '../engines/tiles/tile-engine';
import { combine, mapStates, solid } from '../patterns/operations';
import { rasterisePattern } from '../patterns/raster';
import { randomSoup } from '../patterns/soup';
import { parseRulestring } from '../rules/rulestring';

const BOARD = { x: -256n, y: -150n, width: 512n, height: 300n };

describe.each([
  ['grid', GridEngine, ':T512,300'],
  ['tiled', TileEngine, ''],
])('a raster of the %s engine', (_name, Engine, edges) => {
  it.each([2, 3, 256])('has the exact densities at each zoom, with %i states', (states) => {
    let cell = 0;
    const soup = mapStates(finish(randomSoup(BOARD, 1, 0.4)), () => 1 + (cell++ % (states - 1)));
    const pattern = combine(soup, solid({ ...BOARD, width: 140n, height: 130n }), 'add');
    const engine = new Engine(parseRulestring(`23/3/${states}${edges}`), LIMITS.defaultEngineBytes);
    engine.restore(pattern, 0n);
    for (let shift = 0; shift <= 11; shift++) {
      for (const offset of [-5n, 0n, 3n]) {
        const [x, y] = [BOARD.x, BOARD.y].map((start) => start + (offset << BigInt(shift)));
        const region = { x, y, shift, width: 151, height: 77 };
        // The samples may be a view into a larger buffer.
        const samples = new Uint8Array(151 * 77 + 3).subarray(3);
        const expected = new Uint8Array(samples.length);
        engine.rasterise(region, samples);
        rasterisePattern(pattern, region, expected);
        const firstWrong = samples.findIndex((sample, at) => sample !== expected[at]);
        expect({ shift, firstWrong }).toEqual({ shift, firstWrong: -1 });
      }
    }
  });
});
