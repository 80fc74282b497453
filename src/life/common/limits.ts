export const MEGABYTE = 2 ** 20;
export const MAX_THREADS = 64;

/** The documented limits. Past one, a refusal names it. */
export const LIMITS = {
  fileBytes: 256 * MEGABYTE,
  liveCellsInFlatFile: 500_000_000,
  /** A grid that someone typed, or the output of a program to check. */
  gridBytes: 8 * MEGABYTE,
  filesToMark: 1000,
  generationsToCheck: 1_000_000,
  archiveEntries: 20_000,
  ruleFileBytes: 16 * MEGABYTE,
  /** A table's lines, once its symmetries and its repeated variables are written out. */
  ruleTransitions: 500_000,
  ruleTreeEntries: 16_000_000,
  boardCells: 2 ** 30,
  /** The plane is 2^planeLevel cells wide. */
  planeLevel: 1024,
  selectionArea: 2 ** 26,
  referenceLiveCells: 4_000_000,
  defaultEngineBytes: 1024 * MEGABYTE,
} as const;
