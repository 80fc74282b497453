import { nextState } from '../../rules/rule';
import type { DisjointSets } from './disjoint-sets';

/** A member's role at a site: its live cells as bits of the table index, and these two. */
export const HOLDS_CENTRE = 512;
export const HOLDS_RESULT = 1024;
const BLOCK_BITS = 511;

/**
 * One place in one step, where several atoms meet. An atom is a set of cells, through all phases,
 * that is known to lie in one object. However atoms are joined into parts, each part alone must
 * give `next` here if it holds the result, and nothing otherwise.
 */
export interface Site {
  readonly atoms: readonly number[];
  readonly roles: readonly number[];
  readonly state: number;
  readonly next: number;
  readonly table: Uint8Array;
  readonly states: number;
}

/** A part that goes wrong at a site, and the other parts there that can put it right. */
export interface Need {
  readonly part: number;
  /** Those that are in every remedy. */
  readonly required: number[];
  /** One remedy, as small as any. */
  readonly fewest: number[];
  /** Every remedy has one of these. */
  readonly candidates: number[];
}

function behaves(site: Site, role: number): boolean {
  const state = role & HOLDS_CENTRE ? site.state : 0;
  const next = nextState(state, site.table[role & BLOCK_BITS], site.states);
  return next === (role & HOLDS_RESULT ? site.next : 0);
}

/** The site with its atoms renamed, and those of one name made one. −1 leaves an atom out. */
export function renamed(site: Site, nameOf: (atom: number) => number): Site {
  const atoms: number[] = [];
  const roles: number[] = [];
  site.atoms.forEach((atom, at) => {
    const name = nameOf(atom);
    if (name < 0) return;
    const known = atoms.indexOf(name);
    if (known >= 0) roles[known] |= site.roles[at];
    else roles[atoms.push(name) - 1] = site.roles[at];
  });
  const { state, next, table, states } = site;
  return { atoms, roles, state, next, table, states };
}

export function needsAt(site: Site, parts: DisjointSets): Need[] {
  const { atoms, roles } = renamed(site, (atom) => parts.find(atom));
  const needs: Need[] = [];
  atoms.forEach((part, own) => {
    if (behaves(site, roles[own])) return;
    // Each set of the other parts is a bit mask. Only the remedies with nothing to spare are kept.
    const remedies: number[] = [];
    for (let others = 1; others < 1 << atoms.length; others++) {
      if (others & (1 << own) || remedies.some((remedy) => (others & remedy) === remedy)) continue;
      const role = roles.reduce(
        (sum, bits, at) => (others & (1 << at) ? sum | bits : sum),
        roles[own],
      );
      if (behaves(site, role)) remedies.push(others);
    }
    const members = (mask: number): number[] => atoms.filter((_, at) => mask & (1 << at));
    needs.push({
      part,
      required: members(remedies.reduce((all, remedy) => all & remedy)),
      fewest: remedies.map(members).reduce((a, b) => (b.length < a.length ? b : a)),
      candidates: members(remedies.reduce((any, remedy) => any | remedy)),
    });
  });
  return needs;
}

/** Joins the parts that a site leaves no choice about, and gives the needs that it found. */
export function joinRequired(site: Site, parts: DisjointSets): Need[] {
  const needs = needsAt(site, parts);
  for (const { part, required } of needs) for (const other of required) parts.join(part, other);
  return needs;
}
