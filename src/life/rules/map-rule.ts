import { LifeError } from '../errors/life-error';
import { BLOCK, type LifeLikeRule, type Neighbourhood } from './rule';

/** What a spelling says. Only a Generations rule gives its states. */
export type Spelled = Pick<LifeLikeRule, 'name' | 'table' | 'neighbourhood'> & { states?: number };

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const [NW, N, NE, W, C, E, SW, S, SE] = BLOCK.map(({ bit }) => bit);

/** The cells that make up an index into the data, highest bit first. */
function cellOrder(characters: number, hasStates: boolean): [Neighbourhood, number[]] {
  if (characters === 86) return ['moore', [NW, N, NE, W, C, E, SW, S, SE]];
  if (characters === 6) return ['von-neumann', [N, W, C, E, S]];
  // Golly's two-state and Generations algorithms order hexagonal data differently; files follow it.
  return ['hexagonal', hasStates ? [NW, N, W, C, E, S, SE] : [S, SE, W, C, E, NW, N]];
}

/** Reads `MAP`, base64 data, and an optional `/states`. The data may hold `/`, so length decides. */
export function parseMapRule(text: string): Spelled {
  const parts = /^map([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/(\d{1,3}))?$/i.exec(
    text,
  );
  if (!parts) throw new LifeError('rule-map-invalid', { text });
  const data = parts[1];
  const states: string | undefined = parts[2];
  const [neighbourhood, order] = cellOrder(data.length, states !== undefined);
  const table = Uint8Array.from({ length: 512 }, (_, block) => {
    const index = order.reduce((sum, bit) => sum * 2 + (block & bit ? 1 : 0), 0);
    return (BASE64.indexOf(data[Math.floor(index / 6)]) >> (5 - (index % 6))) & 1;
  });
  const name = states === undefined ? `MAP${data}` : `MAP${data}/${Number(states)}`;
  return { name, table, states: states === undefined ? states : Number(states), neighbourhood };
}
