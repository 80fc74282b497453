import type { Task } from '../common/task';
import type { Size } from '../patterns/geometry';
import type { Pattern } from '../patterns/pattern';
import type { PatternInfo, Universe } from '../patterns/universe';
import type { Reading } from './reading/reading';
import type { Text } from './text/text';
import type { Output } from './writing/output';

/** What a file holds, once read. */
export interface PatternFile {
  readonly universe: Universe;
  readonly info: PatternInfo;
  /** Sentences for the person, about what was dropped or looks doubtful. */
  readonly warnings: string[];
  /** The file names a rule of its own, so it is a whole universe and not a bare shape. */
  readonly namesRule: boolean;
  /** The size of all its rows and columns, if the file shows every cell. */
  readonly gridSize?: Size;
}

/** The parts of a universe that a file may have no place for. */
export type Feature =
  'rule' | 'rule-file' | 'edges' | 'generation' | 'position' | 'states' | 'comments';

export interface PatternWriter {
  /** For use in a sentence. */
  readonly title: string;
  readonly lacks: readonly Feature[];
  /** It keeps a shared tree shared, so the limit on live cells does not apply. */
  readonly keepsTree?: boolean;
  /** About how large the file gets, erring high. */
  estimateBytes(universe: Universe): number;
  write(universe: Universe, info: PatternInfo, output: Output): Task<void>;
}

/** A file format. A new one is a file like `rle.ts`, and a line in the list in `read.ts`. */
export interface PatternFormat {
  detect(text: Text): Task<boolean>;
  /** Returns the cells in their final place, and tells `reading` all else that the text says. */
  read(text: Text, reading: Reading): Task<Pattern>;
  readonly writer?: PatternWriter;
}
