import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { asLifeLike } from '../analysis/families';
import { apgcodeOf } from '../analysis/objects/apgcode';
import { listCells } from '../analysis/objects/cells';
import { trace } from '../analysis/objects/orbit';
import { Space } from '../analysis/objects/space';
import { speedOf } from '../analysis/objects/species';
import { shapeKey, symmetriesOf } from '../analysis/objects/symmetry';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { boundsOf, populationOf } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { isUnbounded } from '../rules/edges';

/** What a short run tells of a pattern. */
export interface Fingerprint {
  readonly period?: number;
  readonly speed?: string;
  readonly apgcode?: string;
}

const MAX_POPULATION = 5000;
const MAX_SIDE = 2n ** 24n;
/** Most files never repeat and use all of this, so it sets the time that an import takes. */
const TRACE_LIMITS = { period: 1000, work: 100_000, population: MAX_POPULATION };

function* cellsOf({ pattern }: Universe): Task<Int32Array | null> {
  const bounds = boundsOf(pattern);
  if (!bounds || populationOf(pattern) > MAX_POPULATION) return null;
  if (bounds.width > MAX_SIDE || bounds.height > MAX_SIDE) return null;
  return yield* listCells(pattern, bounds);
}

export function* fingerprintOf(board: Universe): Task<Fingerprint> {
  const { rule, edges, generation } = board;
  if (rule.kind !== 'life-like' || !isUnbounded(edges)) return {};
  const cells = yield* cellsOf(board);
  const budget = new WorkBudget();
  const space = new Space(rule, edges, Number(generation % 2n));
  const orbit = cells && (yield* trace(space, cells, TRACE_LIMITS, budget));
  if (!orbit) return {};
  const apgcode = (yield* apgcodeOf(orbit, budget)) ?? undefined;
  return { period: orbit.period, speed: speedOf(orbit) ?? undefined, apgcode };
}

/** The key under which a still life, oscillator or spaceship is named, in any phase. */
export const codeKey = ({ rule }: Universe, apgcode: string): string =>
  `${(rule.kind === 'history' ? rule.base : rule).id} ${apgcode}`;

/** The key under which any pattern is named as it stands, turned any way. Null if it is too large. */
export function* shapeKeyOf(board: Universe): Task<string | null> {
  if (populationOf(board.pattern) > MAX_POPULATION) return null;
  const lifeLike = asLifeLike(board);
  const cells = yield* cellsOf(lifeLike ?? board);
  if (!cells) return null;
  const shape = lifeLike ? shapeKey(cells, symmetriesOf(lifeLike.rule)) : cells.join();
  return bytesToHex(sha256(utf8ToBytes(`${(lifeLike ?? board).rule.id} ${shape}`))).slice(0, 32);
}
