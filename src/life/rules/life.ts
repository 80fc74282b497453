import { countBits } from '../common/integers';
import { CENTRE, type LifeLikeRule } from './rule';

/** Written out, so that what needs only Life can do without the parser. */
export const LIFE: LifeLikeRule = {
  kind: 'life-like',
  name: 'B3/S23',
  id: 'B3/S23',
  states: 2,
  range: 1,
  neighbourhood: 'moore',
  isGenerations: false,
  table: Uint8Array.from({ length: 512 }, (_, block) =>
    Number(countBits(block) === 3 || countBits(block & ~CENTRE) === 3),
  ),
};
