import { census } from '../../life/analysis/census';
import { checkTranscript } from '../../life/analysis/check';
import { identify } from '../../life/analysis/identify';
import type { Task } from '../../life/common/task';
import { combine } from '../../life/patterns/operations';
import { boundsOf } from '../../life/patterns/pattern';
import { NO_INFO } from '../../life/patterns/universe';
import type {
  CensusEntry,
  CensusReport,
  IdentifyReport,
  Subject,
  Verdict,
} from '../protocol/analysis';
import type { Jobs } from '../protocol/jobs-api';
import { pack, unpack } from '../../life/storage/packed';
import { thumbnailOf } from '../../life/rendering/thumbnail';

export function* identifyReport({ packed, maxGenerations }: Subject): Task<IdentifyReport> {
  const { universe } = unpack(packed);
  const found = yield* identify(universe, maxGenerations);
  return { ...found, from: universe.generation, thumbnail: thumbnailOf(universe.pattern) };
}

export function* censusReport({ packed, maxGenerations }: Subject): Task<CensusReport> {
  const { universe } = unpack(packed);
  const found = yield* census(universe, maxGenerations);
  const generation = found.settledAt ?? universe.generation;
  const objects: CensusEntry[] = [];
  for (const { specimen, cells, ...row } of found.objects) {
    const marks = pack({ universe: { ...universe, generation, pattern: cells }, info: NO_INFO });
    objects.push({ ...row, marks, bounds: boundsOf(cells), thumbnail: thumbnailOf(specimen) });
    yield;
  }
  return { ...found, from: universe.generation, objects };
}

export function* hasMarks({ packed, marks }: Jobs['has-marks']['ask']): Task<boolean> {
  const [board, marked] = [packed, marks].map((each) => unpack(each).universe.pattern);
  yield;
  return !combine(marked, board, 'erase').root;
}

export function check({ text, rule, edges }: Jobs['check']['ask']): Task<Verdict> {
  return checkTranscript(text, { rule, edges });
}
