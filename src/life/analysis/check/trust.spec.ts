import fc from 'fast-check';
import { finish } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { checkTranscript, type CheckOptions, type Verdict } from '../check';
import { FAULTY_PROGRAMS, onThePlane, UNLISTED_BUGS } from '../testing/faulty-programs';
import { BOARD_STYLES, SEPARATORS } from '../testing/print-styles';
import { history, soup, student, wrap, type Grid } from '../testing/students';

const SEED = Number(process.env['SEED'] ?? 16);

const runs = (smallest: number, densities: number[]) =>
  fc.record({
    seed: fc.noBias(fc.nat(100_000)),
    width: fc.integer({ min: smallest, max: 16 }),
    height: fc.integer({ min: smallest, max: 14 }),
    density: fc.constantFrom(...densities),
    count: fc.integer({ min: 2, max: 7 }),
    style: fc.noBias(fc.constantFrom(...Object.keys(BOARD_STYLES))),
    separator: fc.noBias(fc.constantFrom(...Object.keys(SEPARATORS))),
  });

/** Null for output that shows too little for any verdict. Every other refusal fails the test. */
function verdictOn(
  grids: Grid[],
  print: { style: string; separator: string },
  options: CheckOptions,
): Verdict | null {
  const text = SEPARATORS[print.separator](grids.map(BOARD_STYLES[print.style]));
  try {
    return finish(checkTranscript(text, options));
  } catch (error) {
    const isUniform = new Set(grids[1].flat()).size === 1;
    if (isUniform && error instanceof LifeError && error.code === 'check-symbols-unclear')
      return null;
    throw error;
  }
}

const isMixed = (grid: Grid) => new Set(grid.flat()).size === 2;

describe(`the checker, on random starts in every print style (SEED=${SEED})`, () => {
  it('never accuses a correct program', () => {
    const kinds = fc.constantFrom('dead', 'wrap', 'plane');
    const property = fc.property(
      runs(3, [0.05, 0.2, 0.4, 0.8]),
      kinds,
      fc.boolean(),
      (run, kind, isSet) => {
        const start = soup(run.seed, run.width, run.height, run.density);
        fc.pre(isMixed(start));
        const step = { dead: student(), wrap: student({ peek: wrap }), plane: onThePlane(start) }[
          kind
        ];
        const assignment = {
          edges: kind === 'plane' ? undefined : kind,
          start: BOARD_STYLES['.x'](start),
          generations: run.count - 1,
        };
        const verdict = verdictOn(history(start, step, run.count), run, isSet ? assignment : {});
        if (verdict) expect(verdict.summary).toMatch(/^Correct/);
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 600 });
  });

  it('is sure of no mistake but the true one, and has that among the likely ones', () => {
    const outcomes = { sure: 0, all: 0 };
    const programs = fc.noBias(fc.constantFrom(...FAULTY_PROGRAMS));
    const property = fc.property(runs(6, [0.15, 0.3, 0.45]), programs, (run, program) => {
      const width = { square: run.height, wide: run.height + 1 + (run.width % 5), any: run.width }[
        program.shape ?? 'any'
      ];
      const start = soup(run.seed, width, run.height, run.density);
      fc.pre(isMixed(start));
      const grids = history(start, program.stepFrom(start), run.count);
      const verdict = verdictOn(grids, run, { edges: program.edges });
      outcomes.all++;
      if (!verdict) return;
      if (verdict.correct) {
        // The bug may leave no trace, or look like a board that is printed twice.
        const right = [student(), student({ peek: wrap }), onThePlane(start)];
        const isHidden = right.some(
          (step) => String(history(start, step, run.count)) === String(grids),
        );
        expect(isHidden || verdict.likely).toBe(true);
      } else if (verdict.likely) {
        expect(verdict.summary).toContain('likely');
        expect(verdict.suspects.map(({ diagnosis }) => diagnosis)).toContain(program.diagnosis);
      } else if (verdict.diagnosis) {
        outcomes.sure++;
        // Of two mistakes at once, the one at the edges may leave no trace.
        const inPlaceAlone = history(start, student({ inPlace: true }), run.count);
        const words = String(inPlaceAlone) === String(grids) ? /in place/ : program.words;
        expect(verdict.suspects).toEqual([
          expect.objectContaining({
            diagnosis: program.diagnosis,
            title: expect.stringMatching(words),
          }),
        ]);
      }
    });
    fc.assert(property, { seed: SEED, numRuns: 900 });
    expect(outcomes.sure).toBeGreaterThan(0.6 * outcomes.all);
  });

  it('names no mistake for a bug that it does not know', () => {
    const bugs = fc.constantFrom(...Object.keys(UNLISTED_BUGS));
    const property = fc.property(runs(8, [0.3, 0.45]), bugs, (run, bug) => {
      const grids = history(
        soup(run.seed, run.width, run.height, run.density),
        UNLISTED_BUGS[bug],
        run.count,
      );
      fc.pre(isMixed(grids[1]));
      expect(verdictOn(grids, run, {})?.suspects).toEqual([]);
    });
    fc.assert(property, { seed: SEED, numRuns: 200 });
  });
});
