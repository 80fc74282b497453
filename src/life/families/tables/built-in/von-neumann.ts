import type { Ask, NextState } from './from-function';

/*
 * Von Neumann's 29 states, and the three that Nobili added. A transmission cell is an arrow that
 * hands a pulse on. A confluent cell joins and delays pulses. Pulses into the ground build a new
 * cell, by way of the sensitized states, and pulses of the other kind destroy one.
 */

/** The sides of a cell, and the ways that an arrow can point: east, north, west, south. */
export const SIDES = [0, 1, 2, 3];
export const opposite = (side: number): number => side ^ 2;

export const GROUND = 0;
export const SENSITIZED = 1;
/** Each of these is the first of four states, one for each way. Four more follow, with a pulse. */
export const ORDINARY = 9;
export const SPECIAL = 17;
export const PULSE = 4;
/** Add 1 for a pulse that it will send next, and 2 for one that it sends now. */
export const CONFLUENT = 25;
/** Add 1 for a pulse that goes across, and 2 for one that goes up or down. */
export const CROSSING = 28;

export const isSensitized = (state: number): boolean => state >= SENSITIZED && state < ORDINARY;
export const isArrow = (state: number): boolean => state >= ORDINARY && state < CONFLUENT;
export const kindOf = (arrow: number): number => (arrow < SPECIAL ? ORDINARY : SPECIAL);
export const wayOf = (arrow: number): number => (arrow - ORDINARY) % 4;
export const hasPulse = (arrow: number): boolean => (arrow - ORDINARY) % 8 >= PULSE;

/** What a cell can find out about its four neighbours. */
export class Neighbours {
  constructor(readonly ask: Ask) {}

  /** The neighbour on a side is an arrow that points here, and passes a test. */
  pointsIn(side: number, test: (arrow: number) => boolean): boolean {
    return this.ask(
      side,
      (state) => isArrow(state) && wayOf(state) === opposite(side) && test(state),
    );
  }

  /** The neighbour on a side is an arrow that can take a pulse from here. */
  leadsOut(side: number): boolean {
    return this.ask(side, (state) => isArrow(state) && wayOf(state) !== opposite(side));
  }

  pulseFrom(side: number, kind: number): boolean {
    return this.pointsIn(side, (arrow) => kindOf(arrow) === kind && hasPulse(arrow));
  }

  anyPulse(kind: number, sides = SIDES): boolean {
    return sides.some((side) => this.pulseFrom(side, kind));
  }

  /** An arrow takes pulses from its own kind and from confluent cells, on all sides but its tip. */
  excite(arrow: number): boolean {
    const sides = SIDES.filter((side) => side !== wayOf(arrow));
    const sends = (side: number) => (state: number) =>
      state === CONFLUENT + 2 ||
      state === CONFLUENT + 3 ||
      (state > CROSSING && ((state - CROSSING) & (1 << (side & 1))) > 0);
    return this.anyPulse(kindOf(arrow), sides) || sides.some((side) => this.ask(side, sends(side)));
  }
}

/** What a sensitized cell becomes without a pulse, and with one. */
const BUILDS = [[], [2, 3], [4, 5], [6, 7], [8, 11], [12, 17], [18, 19], [20, 25], [9, 10]];

/** The next state of a confluent cell that is not destroyed. */
type NextConfluent = (state: number, around: Neighbours) => number;

/** It fires when all the ordinary arrows that point at it have a pulse, and takes two generations. */
export const nextDelaying: NextConfluent = (state, around) => {
  const isIdle = (arrow: number): boolean => kindOf(arrow) === ORDINARY && !hasPulse(arrow);
  const fires = !SIDES.some((side) => around.pointsIn(side, isIdle)) && around.anyPulse(ORDINARY);
  const isDue = state === CONFLUENT + 1 || state === CONFLUENT + 3;
  return CONFLUENT + 2 * Number(isDue) + Number(fires);
};

/** It lets two wires cross, and takes one generation. */
export function nextCrossing(around: Neighbours): number {
  const [across, along] = [0, 1].map((side) =>
    Number(around.anyPulse(ORDINARY, [side, opposite(side)])),
  );
  return across || along ? CROSSING + across + 2 * along : CONFLUENT;
}

/** Nobili's confluent cell lets two ordinary wires cross, and keeps its pulses while it has no way out. */
const nextNobiliConfluent: NextConfluent = (state, around) => {
  const outputs = SIDES.filter((side) => around.leadsOut(side));
  const isWire = (side: number): boolean =>
    around.pointsIn(opposite(side), (arrow) => kindOf(arrow) === ORDINARY);
  if (outputs.length === 2 && outputs.every(isWire)) return nextCrossing(around);
  const next = nextDelaying(state, around);
  const fires = (next - CONFLUENT) % 2 === 1;
  return outputs.length === 0 && !fires && state <= CROSSING ? state : next;
};

function nextWith(nextConfluent: NextConfluent): NextState {
  return (state, ask) => {
    const around = new Neighbours(ask);
    if (state >= CONFLUENT) return around.anyPulse(SPECIAL) ? GROUND : nextConfluent(state, around);
    if (isArrow(state)) {
      if (around.anyPulse(ORDINARY + SPECIAL - kindOf(state))) return GROUND;
      return kindOf(state) + wayOf(state) + (around.excite(state) ? PULSE : 0);
    }
    const pulse = Number(around.anyPulse(ORDINARY) || around.anyPulse(SPECIAL));
    return state === GROUND ? pulse : BUILDS[state][pulse];
  };
}

export const nextJvn29 = nextWith(nextDelaying);
export const nextNobili32 = nextWith(nextNobiliConfluent);
