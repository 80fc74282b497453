import type { WritableFormat } from '../../life/formats/write';
import type { CensusReport, CheckOptions, IdentifyReport, Subject, Verdict } from './analysis';
import type { DiscoveryJobs } from './discovery';
import type { LessonJobs } from './lessons';
import type { LibraryJobs } from './library';
import type { Animation, Shot } from '../../life/view/shot';
import type { Result } from '../../life/errors/result';
import type { Packed } from '../../life/storage/packed';
import type { Thumbnail } from '../../life/view/picture';

export type { WritableFormat };

/** A pattern as the library shows it. `text` is a whole pattern file. */
export interface Card {
  readonly name: string;
  readonly rule: string;
  readonly text: string;
  readonly thumbnail: Thumbnail;
}

/** Work that needs no running board. It has a worker of its own, so it never holds up the run. */
export interface Jobs extends DiscoveryJobs, LessonJobs, LibraryJobs {
  card: { ask: { packed: Packed } | { file: Blob }; answer: Card & { warnings: string[] } };
  /** A card's text as a file that carries the card's name. */
  rename: { ask: { text: string; name: string }; answer: Blob };
  thumbnail: { ask: { packed: Packed }; answer: Thumbnail };
  losses: { ask: { packed: Packed }; answer: Record<WritableFormat, string[]> };
  write: { ask: { packed: Packed; format: WritableFormat }; answer: Blob };
  /** Null when the state is too long for a link. */
  'to-link': { ask: { packed: Packed }; answer: string | null };

  identify: { ask: Subject; answer: IdentifyReport };
  /** With `now`, it counts what is there, and does not wait. */
  census: { ask: Subject & { now?: boolean }; answer: CensusReport };
  /** Whether a board has all the cells of a census entry. */
  'has-marks': { ask: { packed: Packed; marks: Packed }; answer: boolean };
  check: { ask: CheckOptions & { text: string }; answer: Verdict };

  png: { ask: Shot; answer: Blob };
  svg: { ask: Shot; answer: Blob };
  gif: { ask: Shot & Animation; answer: Blob };
}

export type Job<Type extends keyof Jobs> = { type: Type } & Jobs[Type]['ask'];

export interface JobsApi {
  /** To cancel, end the worker. */
  run<Type extends keyof Jobs>(job: Job<Type>): Promise<Result<Jobs[Type]['answer']>>;
  /** The share done, from 0 to 1, if it is known. */
  progress(): number | null;
}
