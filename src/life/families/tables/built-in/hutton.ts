import type { NextState } from './from-function';
import {
  CONFLUENT,
  CROSSING,
  GROUND,
  hasPulse,
  isArrow,
  isSensitized,
  kindOf,
  Neighbours,
  nextCrossing,
  nextDelaying,
  opposite,
  ORDINARY,
  PULSE,
  SENSITIZED,
  SIDES,
  SPECIAL,
  wayOf,
} from './von-neumann';

/*
 * Tim Hutton's change to Nobili's rule. A new arrow's way is given relative to the wire that builds
 * it, and a wire draws back by itself when it has built something. While it builds, its last cell
 * stands as an excited special arrow for "no pulse", so that the new cell can tell where the wire is.
 */

const isOrdinary = (state: number): boolean => isArrow(state) && kindOf(state) === ORDINARY;

/** Whether the cell ahead of an arrow has yet to get all its pulses. */
function goesOnBuilding(arrow: number, around: Neighbours): boolean {
  return around.ask(wayOf(arrow), (ahead) =>
    ahead === GROUND ? hasPulse(arrow) : ahead <= 3 || (ahead === 4 && !isOrdinary(arrow)),
  );
}

function nextOrdinary(arrow: number, around: Neighbours): number {
  if (around.anyPulse(SPECIAL)) return GROUND;
  const way = wayOf(arrow);
  const buildsConfluent = hasPulse(arrow) && around.ask(way, (ahead) => ahead === 7);
  if (around.excite(arrow)) {
    const buildsOrdinary = (ahead: number): boolean =>
      ahead === 8 || ahead === (hasPulse(arrow) ? 4 : 5);
    const isIdleSpecial = (ahead: number): boolean => ahead >= SPECIAL && ahead < SPECIAL + PULSE;
    if (around.ask(way, (ahead) => buildsOrdinary(ahead) || isIdleSpecial(ahead))) return GROUND;
    return buildsConfluent ? SENSITIZED : ORDINARY + PULSE + way;
  }
  if (buildsConfluent) return GROUND;
  return way + (hasPulse(arrow) && goesOnBuilding(arrow, around) ? SPECIAL + PULSE : ORDINARY);
}

function nextSpecial(arrow: number, around: Neighbours): number {
  const way = wayOf(arrow);
  const endsWire =
    hasPulse(arrow) &&
    around.ask(way, isSensitized) &&
    SIDES.some((side) => around.pointsIn(side, isOrdinary));
  if (endsWire) {
    const isFed = around.anyPulse(ORDINARY, sidesButTip(way));
    if (goesOnBuilding(arrow, around)) return isFed ? ORDINARY + PULSE + way : arrow;
    return isFed ? GROUND : ORDINARY + way;
  }
  if (hasPulse(arrow) && around.ask(way, (ahead) => ahead === GROUND)) {
    return around.anyPulse(SPECIAL) ? arrow : SPECIAL + way;
  }
  if (around.anyPulse(ORDINARY)) return GROUND;
  return SPECIAL + way + (around.excite(arrow) ? PULSE : 0);
}

/** Any two arrows in and two out make a crossing, which stays one for as long as pulses pass. */
function nextConfluent(state: number, around: Neighbours): number {
  if (around.anyPulse(SPECIAL)) return GROUND;
  if (state > CROSSING) return nextCrossing(around);
  if (state > CONFLUENT) return nextDelaying(state, around);
  const outputs = SIDES.filter((side) => around.leadsOut(side));
  const isCrossing = outputs.length === 2 && SIDES.every((side) => around.ask(side, isArrow));
  return isCrossing ? nextCrossing(around) : nextDelaying(state, around);
}

const sidesButTip = (way: number): number[] => SIDES.filter((side) => side !== way);

/** Where several pulses arrive, the first of these sides counts: west, south, east, north. */
const FIRST_SIDES = [2, 3, 0, 1];

/** What states 4 to 8 become without an ordinary pulse and with one: a kind, and quarter turns to the left. */
const BUILDS: readonly (readonly [number, number?])[][] = [
  [[8], [ORDINARY, 2]],
  [
    [ORDINARY, 3],
    [SPECIAL, 0],
  ],
  [
    [SPECIAL, 1],
    [SPECIAL, 2],
  ],
  [[SPECIAL, 3], [CONFLUENT]],
  [
    [ORDINARY, 0],
    [ORDINARY, 1],
  ],
];

/** What Golly makes of those states when no wire leads to them, which no machine relies on. */
const WITHOUT_WIRE = [8, 7, 17, 15, 8];

export const nextHutton32: NextState = (state, ask) => {
  const around = new Neighbours(ask);
  if (state >= CONFLUENT) return nextConfluent(state, around);
  if (isArrow(state)) return (isOrdinary(state) ? nextOrdinary : nextSpecial)(state, around);
  const pulse = Number(around.anyPulse(ORDINARY));
  if (state > GROUND && state < 4) return 2 * state + pulse;
  if (state === GROUND && pulse) return SENSITIZED;
  const from = FIRST_SIDES.find((side) => around.pointsIn(side, hasPulse));
  if (state === GROUND) return from === undefined ? GROUND : ORDINARY + opposite(from);
  if (from === undefined) return WITHOUT_WIRE[state - 4];
  const [kind, turns] = BUILDS[state - 4][pulse];
  if (turns === undefined) return kind;
  // Golly takes a special pulse on an earlier side for the wire's, and gets a confluent cell.
  if (state === 5 && pulse && around.pulseFrom(from, SPECIAL)) return CONFLUENT + opposite(from);
  return kind + ((opposite(from) + turns) % 4);
};
