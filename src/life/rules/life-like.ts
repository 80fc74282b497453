import { countBits } from '../common/integers';
import { LifeError } from '../errors/life-error';
import { letterOf, lettersOf } from './hensel';
import { parseMapRule, type Spelled } from './map-rule';
import { CENTRE, NEIGHBOUR_BITS, type LifeLikeRule, type Neighbourhood } from './rule';

/** For each neighbour count, the arrangements that it allows. The empty letter stands for 0 and 8. */
type Conditions = Map<number, Set<string>>;

export const SUFFIXES = { moore: '', hexagonal: 'H', 'von-neumann': 'V' };

const COUNTING = /^([bs]|[bs]?[\d/_].*|(bs|sb)(\d.*)?|[bs][hv])$/i;

/** Reads B/S, Generations, MAP and Wolfram rules. Null if the text looks like none of them. */
export function parseLifeLike(text: string): LifeLikeRule | null {
  let spelled: Spelled;
  if (/^w\d+$/i.test(text)) spelled = parseWolframRule(text);
  else if (/^map/i.test(text)) spelled = parseMapRule(text);
  else if (COUNTING.test(text)) spelled = parseCountingRule(text);
  else return null;
  const { states = 2, name, table } = spelled;
  const isGenerations = spelled.states !== undefined;
  if (states < 2 || states > 256) throw new LifeError('rule-states-range', { text });
  if (isGenerations && table[0]) throw new LifeError('rule-generations-b0', { text });
  return { ...spelled, kind: 'life-like', id: name, range: 1, states, isGenerations };
}

/** Each generation adds a row: a cell is born from the three above it, and none ever dies. */
function parseWolframRule(text: string): Spelled {
  const number = Number(text.slice(1));
  if (number > 254 || number % 2) throw new LifeError('rule-wolfram-number', { text });
  const table = Uint8Array.from({ length: 512 }, (_, block) =>
    block & CENTRE ? 1 : (number >> (block >> 6)) & 1,
  );
  return { name: `W${number}`, table, neighbourhood: 'moore' };
}

function parseCountingRule(text: string): Spelled {
  const lower = text.toLowerCase();
  const suffix = /[hv]$/.exec(lower)?.[0] ?? '';
  const neighbourhood = suffix === 'h' ? 'hexagonal' : suffix === 'v' ? 'von-neumann' : 'moore';
  const body = lower.slice(0, lower.length - suffix.length);
  if (/[hv]/.test(body)) throw new LifeError('rule-suffix-misplaced', { text });

  const { birthList, survivalList, states } = splitLists(text, body);
  const birth = parseConditions(text, birthList, neighbourhood);
  const survival = parseConditions(text, survivalList, neighbourhood);
  const table = Uint8Array.from({ length: 512 }, (_, block) => {
    const neighbours = block & NEIGHBOUR_BITS[neighbourhood];
    const count = countBits(neighbours);
    const allowed = (block & CENTRE ? survival : birth).get(count);
    // Most rules name no letter, and then the letters need not be worked out.
    const isWhole = allowed?.size === arrangementsOf(count).length;
    return isWhole || allowed?.has(letterOf(neighbours)) ? 1 : 0;
  });

  const b = spell(birth);
  const s = spell(survival);
  const name = states === undefined ? `B${b}/S${s}` : `${s}/${b}/${states}`;
  return { name: name + SUFFIXES[neighbourhood], table, states, neighbourhood };
}

function splitLists(
  text: string,
  body: string,
): { birthList: string; survivalList: string; states?: number } {
  const parts = body.replace(/([^/_])([bs])/, '$1/$2').split(/[/_]/);
  if (parts.length > 3) throw new LifeError('rule-too-many-parts', { text });
  if (parts.length === 1 && !/^[bs]/.test(body)) throw new LifeError('rule-no-separator', { text });
  const [first, second = ''] = parts;
  if (/^[bs]/.test(first) && first[0] === second[0]) {
    throw new LifeError('rule-list-twice', { text, list: first[0].toUpperCase() });
  }
  const birthFirst = first.startsWith('b') || second.startsWith('s');
  const [birthList, survivalList] = (birthFirst ? [first, second] : [second, first]).map((list) =>
    list.replace(/^[bs]/, ''),
  );
  if (parts.length < 3) return { birthList, survivalList };
  const states = /^[cg]?(\d+)$/.exec(parts[2]);
  if (!states) throw new LifeError('rule-states-invalid', { text });
  return { birthList, survivalList, states: Number(states[1]) };
}

const arrangementsOf = (count: number): string[] => (count % 8 ? lettersOf(count) : ['']);

function parseConditions(text: string, list: string, neighbourhood: Neighbourhood): Conditions {
  const stray = list.replace(/\d-?[a-z]*/g, '');
  if (stray) throw new LifeError('rule-stray-character', { text, character: stray[0] });
  const most = countBits(NEIGHBOUR_BITS[neighbourhood]);
  // As in Golly, all that is said of one count is read together: 2-a2c means 2-ac.
  const terms = new Map<number, string>();
  for (const [, digit, minus, letters] of list.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > most) throw new LifeError('rule-count-too-high', { text, most, count });
    if (letters && neighbourhood !== 'moore') {
      throw new LifeError('rule-letters-with-suffix', { text });
    }
    const lacking = [...letters].find((letter) => !lettersOf(count).includes(letter));
    if (lacking) throw new LifeError('rule-letter-unknown', { text, count, letter: lacking });
    terms.set(count, (terms.get(count) ?? '') + (letters && minus + letters));
  }
  const chosen = (count: number, term: string): string[] =>
    arrangementsOf(count).filter((letter) => !term || term.includes(letter) !== term.includes('-'));
  return new Map([...terms].map(([count, term]) => [count, new Set(chosen(count, term))]));
}

function spell(conditions: Conditions): string {
  let spelling = '';
  for (const [count, allowed] of [...conditions].sort(([a], [b]) => a - b)) {
    if (allowed.size === 0) continue;
    const having = arrangementsOf(count).filter((letter) => allowed.has(letter));
    const lacking = arrangementsOf(count).filter((letter) => !allowed.has(letter));
    spelling += count;
    if (lacking.length === 0) continue;
    spelling += lacking.length + 1 < having.length ? `-${lacking.join('')}` : having.join('');
  }
  return spelling;
}
