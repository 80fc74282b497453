import fc from 'fast-check';
import { parseRulestring } from '../../life/rules/rulestring';
import { withDragged } from './dragged';

const region = { x: -4n, y: 2n, shift: 0, width: 9, height: 7 };
const cells = Uint8Array.from({ length: 63 }, (_, at) => at + 1);
const picture = { region, cells, ruleAndEdges: parseRulestring('B3/S23'), drawSerial: 0 };

it('shows the cells of a dragged selection wherever they are in view', () => {
  const [place, length] = [fc.bigInt(-12n, 12n), fc.bigInt(1n, 12n)];
  const areas = fc.record({ x: place, y: place, width: length, height: length });
  const property = fc.property(areas, fc.record({ x: place, y: place }), (area, by) => {
    const expected = Array.from(cells, (_, at) => {
      const [column, row] = [(at % 9) - Number(by.x), Math.floor(at / 9) - Number(by.y)];
      const [x, y] = [BigInt(column) + region.x - area.x, BigInt(row) + region.y - area.y];
      const isSelected = x >= 0 && y >= 0 && x < area.width && y < area.height;
      const isInView = column >= 0 && row >= 0 && column < 9 && row < 7;
      return isSelected && isInView ? 9 * row + column + 1 : 0;
    });
    expect([...withDragged(picture, { area, by }).ghost!]).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
