import { census } from '../../life/analysis/census';
import { identify } from '../../life/analysis/identify';
import { censusNow } from '../../life/analysis/now/census-now';
import type { CensusNow, Emission } from '../../life/analysis/results';
import type { Task } from '../../life/common/task';
import { combine } from '../../life/patterns/operations';
import { boundsOf, type Pattern } from '../../life/patterns/pattern';
import { NO_INFO } from '../../life/patterns/universe';
import type {
  ActiveEntry,
  CensusEntry,
  CensusReport,
  IdentifyReport,
  Pictured,
  Subject,
} from '../protocol/analysis';
import type { Jobs } from '../protocol/jobs-api';
import { pack, unpack, type Packed } from '../../life/storage/packed';
import { thumbnailOf } from '../../life/rendering/thumbnail';

const MAX_ACTIVE_REGIONS = 200;

function pictured({ specimen, ...row }: Emission): Pictured {
  return { ...row, thumbnail: thumbnailOf(specimen) };
}

export function* identifyReport(subject: Subject): Task<IdentifyReport> {
  const { universe } = unpack(subject.packed);
  const found = yield* identify(universe, subject.maxGenerations, subject.maxBytes);
  const emits = (found.start.becomes ?? found.start).emits.map(pictured);
  return { ...found, emits, from: universe.generation, thumbnail: thumbnailOf(universe.pattern) };
}

export function* censusReport(subject: Jobs['census']['ask']): Task<CensusReport> {
  const { universe } = unpack(subject.packed);
  const from = universe.generation;
  const found: CensusNow = subject.now
    ? yield* censusNow(universe, subject.maxBytes)
    : { ...(yield* census(universe, subject.maxGenerations, subject.maxBytes)), active: [] };
  const at = subject.now ? from : found.settledAt;
  const marksOf = (pattern: Pattern): Packed =>
    pack({ universe: { ...universe, generation: at ?? from, pattern }, info: NO_INFO });

  const objects: CensusEntry[] = [];
  for (const { cells, ...row } of found.objects) {
    objects.push({ ...pictured(row), marks: marksOf(cells), bounds: boundsOf(cells) });
    yield;
  }
  const active: ActiveEntry[] = [];
  for (const { cells, ...region } of found.active.slice(0, MAX_ACTIVE_REGIONS)) {
    active.push({ ...region, marks: marksOf(cells), thumbnail: thumbnailOf(cells) });
    yield;
  }
  return { ...found, from, at, objects, active };
}

export function* hasMarks({ packed, marks }: Jobs['has-marks']['ask']): Task<boolean> {
  const [board, marked] = [packed, marks].map((each) => unpack(each).universe.pattern);
  yield;
  return !combine(marked, board, 'erase').root;
}
