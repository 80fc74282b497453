// The analyses' results as plain data, which is also what the commands print as JSON.
import type * as found from '../life/analysis/results';
import type { Census, CensusNow, Emitter, Identification, ObjectCount } from './types';

/** Without a code, it takes more to tell one row from another. */
function countOf(row: found.Emission): ObjectCount {
  const { apgcode, name, count, kind, period, speed, population } = row;
  return { apgcode, name, count, ...(apgcode ? {} : { kind, period, speed, population }) };
}

function behaviourOf<Given extends found.Start | found.Emitter>(
  given: Given,
): Omit<Emitter, 'kind'> & { kind: Given['kind'] } {
  const { kind, period, dx, dy, speed, name, emits } = given;
  return { kind, period, dx, dy, speed, name, emits: emits.map(countOf) };
}

export function plainIdentification(result: found.Identification): Identification {
  const { kind, period, dx, dy, apgcode, name, speed, heat } = result;
  const { becomes } = result.start;
  const start = {
    ...behaviourOf(result.start),
    apgcode: result.start.apgcode,
    becomes: becomes && behaviourOf(becomes),
  };
  const settledAt = result.settledAt?.toString() ?? null;
  return { kind, period, dx, dy, settledAt, apgcode, name, speed, heat, start };
}

export function plainCensus({ settledAt, objects }: found.Census): Census {
  return { settledAt: settledAt?.toString() ?? null, objects: objects.map(countOf) };
}

export function plainCensusNow(result: found.CensusNow, generation: bigint): CensusNow {
  const active = result.active.map(({ population, bounds: { x, y, width, height } }) => {
    return { population, x: `${x}`, y: `${y}`, width: `${width}`, height: `${height}` };
  });
  return { generation: `${generation}`, ...plainCensus(result), active };
}
