import type { Engine } from '../engines/engine';
import { ORIGIN } from '../patterns/geometry';
import type { Region } from '../patterns/raster';
import type { RuleAndEdges } from '../rules/rule-and-edges';
import { sameRegion } from '../view/camera';

/** Older cells all have the same colour. */
export const MAX_AGE = 32;
/** Following a larger pattern whole would slow the run, so only what is in view is followed. */
export const MAX_WHOLE_AREA = 2 ** 19;

/** How long each sample of a region has been occupied, at one generation. */
export interface Ages {
  readonly region: Region;
  readonly values: Uint8Array;
  readonly generation: bigint;
  /** The region holds every live cell, so these ages hold for any view. */
  readonly whole: boolean;
  /** The age of a cell that has lived as long as it was watched. */
  readonly eldest: number;
}

/** The ages now, going on from those of an earlier generation. */
export function nextAges(
  before: Ages | null,
  { engine, ruleAndEdges }: { engine: Engine; ruleAndEdges: RuleAndEdges },
  view: Region,
): Ages {
  const { generation } = engine;
  const { x, y, width, height } = engine.bounds() ?? { ...ORIGIN, width: 1n, height: 1n };
  const whole = width * height <= MAX_WHOLE_AREA;
  let region = whole ? { x, y, shift: 0, width: Number(width), height: Number(height) } : view;
  // Zooming in must not forget the cells that zooming out would show again.
  if (!whole && before && covers(before.region, view)) region = before.region;

  const values = new Uint8Array(region.width * region.height);
  if (values.length > 0) engine.rasterise(region, values);
  const hasMarks = ruleAndEdges.rule.kind === 'history' && region.shift === 0;
  for (let at = 0; hasMarks && at < values.length; at++) values[at] &= 1;
  const passed = Math.min(MAX_AGE, Number(generation - (before?.generation ?? generation)));
  const old = before ? agesIn(before, region) : new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) {
    values[at] &&= old[at] ? Math.min(MAX_AGE, old[at] + passed) : 1;
  }
  const eldest = Math.min(MAX_AGE, (before?.eldest ?? 1) + passed);
  return { region, values, generation, whole, eldest };
}

export type NextAges = typeof nextAges;

/** The ages in another region. Samples that were not followed count as old, and not as newborn. */
export function agesIn(ages: Ages, region: Region): Uint8Array {
  const { region: from, values } = ages;
  if (sameRegion(from, region)) return values;
  const result = new Uint8Array(region.width * region.height).fill(ages.whole ? 0 : ages.eldest);
  if (!ages.whole && from.shift !== region.shift) return result;
  const places = (start: bigint, first: bigint, length: number): number[] =>
    Array.from({ length }, (_, at) =>
      Number((start + (BigInt(at) << BigInt(from.shift)) - first) >> BigInt(region.shift)),
    );
  const columns = places(from.x, region.x, from.width);
  places(from.y, region.y, from.height).forEach((row, y) => {
    for (let x = 0; row >= 0 && row < region.height && x < from.width; x++) {
      if (columns[x] < 0 || columns[x] >= region.width) continue;
      const age = values[y * from.width + x];
      // Zoomed out, a sample is as old as its oldest cell.
      if (age || !ages.whole) {
        const at = row * region.width + columns[x];
        result[at] = ages.whole ? Math.max(result[at], age) : age;
      }
    }
  });
  return result;
}

export function covers(outer: Region, inner: Region): boolean {
  const left = Number((inner.x - outer.x) >> BigInt(outer.shift));
  const top = Number((inner.y - outer.y) >> BigInt(outer.shift));
  const fits = left + inner.width <= outer.width && top + inner.height <= outer.height;
  return outer.shift === inner.shift && left >= 0 && top >= 0 && fits;
}
