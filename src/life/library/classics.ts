import { speedOf } from '../analysis/objects/species';
import type { Task } from '../common/task';
import { fingerprintOf } from '../collections/fingerprint';
import { library, type Claim, type LibraryEntry } from './library';
import type { Classic, Listing } from './listing';
import { readEntry } from './read-entry';

function figuresOf(claim: Claim): Pick<Listing, 'period' | 'speed' | 'lifespan'> {
  if (claim.kind === 'methuselah') return { lifespan: claim.lifespan };
  if (claim.kind === 'still-life') return { period: 1 };
  if (!('period' in claim) || claim.kind === 'replicator') return {};
  const [dx, dy] = 'cells' in claim ? claim.cells : [0, 0];
  return { period: claim.period, speed: speedOf({ period: claim.period, dx, dy }) ?? undefined };
}

function listingOf({ rle, claim, discoverer, year, ...entry }: LibraryEntry): Classic {
  const source = [
    `#N ${entry.name}`,
    ...(discoverer ? [`#O ${discoverer}`] : []),
    `#C ${entry.description}`,
    `x = 0, y = 0, rule = ${entry.rule}`,
    rle,
  ].join('\n');
  const credit = [discoverer, year].filter(Boolean).join(', ');
  return { ...entry, ...figuresOf(claim), source, credit };
}

export const listClassics = (): Classic[] => library().map(listingOf);

/** The apgcodes by id. They take a run of each pattern, so they are not part of the listings. */
export function* codesOfClassics(): Task<Record<string, string | undefined>> {
  const codes: Record<string, string | undefined> = {};
  for (const entry of library()) {
    if (!['still-life', 'oscillator', 'spaceship'].includes(entry.category)) continue;
    codes[entry.id] = (yield* fingerprintOf(yield* readEntry(entry))).apgcode;
  }
  return codes;
}
