import { Board } from '../api/board';
import { poolOf } from '../api/threads';
import type { EngineName } from '../api/types';
import { readInput } from './files';
import { ruleFinder } from './rule-files';
import { printWarning, showing } from './terminal';

export interface BoardFlags {
  readonly rule?: string;
  readonly rules?: string;
  readonly engine?: EngineName;
  readonly maxMemory?: number;
  readonly threads?: number;
  /** How many the board is about to run. */
  readonly generations?: bigint;
}

/** About what 128 cells of a soup take. */
const RLE_BYTES_PER_VECTOR = 85;

/** Opens the pattern in a file or on standard input, and prints its warnings. */
export async function openBoard(
  file: string,
  flags: BoardFlags,
  warn = printWarning,
): Promise<Board> {
  const { rule, engine, maxMemory, threads, generations } = flags;
  const bytes = await readInput(file);
  // For a large file and a long run, the helpers start up while the file is being parsed.
  const pool = generations ? await poolOf(threads) : undefined;
  pool?.expect(bytes.length / RLE_BYTES_PER_VECTOR, Number(generations));
  const options = { rule, findRule: ruleFinder(file, flags.rules), engine, maxMemory, threads };
  const board = await showing('Reading', (work) => Board.open(bytes, { ...options, ...work }));
  for (const warning of board.warnings) warn(warning);
  return board;
}
