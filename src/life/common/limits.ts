export const MEGABYTE = 2 ** 20;
export const MAX_THREADS = 64;

/** The documented limits. Past one, a refusal names it. */
export const LIMITS = {
  fileBytes: 256 * MEGABYTE,
  liveCellsInFlatFile: 500_000_000,
  archiveEntries: 20_000,
  collections: 20,
  ruleFileBytes: 16 * MEGABYTE,
  /** A table's lines, once its symmetries and its repeated variables are written out. */
  ruleTransitions: 500_000,
  ruleTreeEntries: 16_000_000,
  boardCells: 2 ** 30,
  /** The plane is 2^planeLevel cells wide. */
  planeLevel: 1024,
  selectionArea: 2 ** 26,
  /** Cells that a tool runs apart from the board. */
  advancedCells: 2 ** 24,
  advancedTiles: 2 ** 15,
  /** What a tool takes for one object: its period, its cells, and its reach from a click. */
  objectPeriod: 1024,
  objectCells: 10_000,
  objectRadius: 512,
  tileCopies: 1000,
  labels: 1000,
  labelLength: 500,
  nameLength: 1000,
  /** The description and the script together. */
  notesLength: 1_000_000,
  lessonBytes: 2 * MEGABYTE,
  lessonSteps: 100,
  lessonTitle: 200,
  lessonText: 10_000,
  /** The live cells of one step's board. */
  lessonCells: 1_000_000,
  /** What a student builds, and for how long it is watched. */
  builtCells: 5000,
  builtGenerations: 1000,
  /** The wrong cells of a prediction that get a sentence. */
  explainedCells: 500,
  referenceLiveCells: 4_000_000,
  defaultEngineBytes: 1024 * MEGABYTE,
} as const;
