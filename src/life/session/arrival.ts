import { max } from '../common/integers';
import { quote } from '../errors/life-error';
import { readNotes } from '../notes/notes';
import { centreOf, contains, ORIGIN, union, widened } from '../patterns/geometry';
import { boundsOf } from '../patterns/pattern';
import type { PatternInfo } from '../patterns/universe';
import { isUnbounded } from '../rules/edges';
import type { Saved } from '../storage/packed';
import { plural } from '../view/words';
import type { Aim, Outcome } from './api';

/** LifeViewer's, for a script that gives only STEP. */
const DEFAULT_GPS = 60;
/** Labels this near to even the smallest pattern are fitted with it. */
const NEAR_CELLS = 64n;

export function scriptWarnings(info: PatternInfo): string[] {
  const { faults } = readNotes(info);
  if (faults.length === 0) return [];
  const [{ command, why }] = faults;
  const more =
    faults.length > 1
      ? `, and there ${faults.length > 2 ? 'are' : 'is'} ${plural(faults.length - 1, 'more fault')}`
      : '';
  return [
    `In the script, ${quote(command)} ${why}${more}. It is kept as written, under File, Notes.`,
  ];
}

function aimOf({ universe, info }: Saved): Aim | undefined {
  const { labels, settings, script } = readNotes(info);
  if (!script) return undefined;
  const cells = boundsOf(universe.pattern);
  const near = cells && widened(cells, max(NEAR_CELLS, max(cells.width, cells.height)));
  const area = labels
    .filter((label) => !near || contains(near, label))
    .map(({ x, y }) => ({ x, y, width: 1n, height: 1n }))
    .reduce((all, place) => (all ? union(all, place) : place), cells);
  const middle = cells && isUnbounded(universe.edges) ? centreOf(cells) : ORIGIN;
  return { area, middle, x: settings.X, y: settings.Y, cellPixels: settings.ZOOM };
}

/** What the page should do about the notes of a board that comes from outside. */
export function arrivalOf(saved: Saved): Outcome {
  const { GPS, STEP } = readNotes(saved.info).settings;
  const speed = { stepsPerSecond: GPS ?? DEFAULT_GPS, exponent: 0, step: STEP };
  return {
    arrived: true,
    aim: saved.camera ? undefined : aimOf(saved),
    speed: GPS || STEP ? speed : undefined,
  };
}
