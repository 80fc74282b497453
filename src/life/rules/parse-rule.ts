import { countBits } from '../common/integers';
import { LifeError } from '../errors/life-error';
import { letterOf, lettersOf } from './hensel';
import { parseMapRule } from './map-rule';
import { CENTRE, isGenerations, NEIGHBOUR_BITS, type Neighbourhood, type Rule } from './rule';

/** For each neighbour count, the arrangements that it allows. The empty letter stands for 0 and 8. */
type Conditions = Map<number, Set<string>>;

export const SUFFIXES = { moore: '', hexagonal: 'H', 'von-neumann': 'V' };

const UNSUPPORTED: readonly [RegExp, string][] = [
  [/^r\d+,/i, 'Larger than Life'],
  [/^m(\d|s,d)/i, 'Margolus'],
  [/^(jvn29|nobili32|hutton32)$/i, 'JvN (John von Neumann)'],
];

/** Reads a rule in any supported spelling, without edges. Refuses all others by name. */
export function parseRule(written: string): Rule {
  const text = written.trim();
  if (text === '') throw new LifeError('rule-empty');
  if (/^life(history)?$/i.test(text)) return parseRule('B3/S23');
  const family = UNSUPPORTED.find(([pattern]) => pattern.test(text));
  if (family) throw new LifeError('rule-unsupported', { text, family: family[1] });

  const rule = /^map/i.test(text) ? parseMapRule(text) : parseCountingRule(text);
  if (rule.states < 2 || rule.states > 256) throw new LifeError('rule-states-range', { text });
  if (isGenerations(rule) && rule.table[0]) throw new LifeError('rule-generations-b0', { text });
  return rule;
}

function parseCountingRule(text: string): Rule {
  const lower = text.toLowerCase();
  if (!/^([bs]|[bs]?[\d/_].*|(bs|sb)(\d.*)?|[bs][hv])$/.test(lower)) {
    throw new LifeError('rule-unknown', { text });
  }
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
  return { name: name + SUFFIXES[neighbourhood], table, states: states ?? 2, neighbourhood };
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
  const stray = list.replace(/\d(-?[a-z]+)?/g, '');
  if (stray) throw new LifeError('rule-stray-character', { text, character: stray[0] });
  const most = countBits(NEIGHBOUR_BITS[neighbourhood]);
  const conditions: Conditions = new Map();
  for (const [, digit, minus, letters] of list.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > most) throw new LifeError('rule-count-too-high', { text, most, count });
    if (letters && neighbourhood !== 'moore') {
      throw new LifeError('rule-letters-with-suffix', { text });
    }
    const lacking = [...letters].find((letter) => !lettersOf(count).includes(letter));
    if (lacking) throw new LifeError('rule-letter-unknown', { text, count, letter: lacking });
    const chosen = arrangementsOf(count).filter(
      (letter) => !letters || letters.includes(letter) !== Boolean(minus),
    );
    conditions.set(count, new Set([...(conditions.get(count) ?? []), ...chosen]));
  }
  return conditions;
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

export const LIFE: Rule = parseRule('B3/S23');
