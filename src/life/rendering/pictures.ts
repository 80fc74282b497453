import type { Pattern } from '../patterns/pattern';
import { rasterisePattern, type Region } from '../patterns/raster';
import { boardRect } from '../rules/edges';
import { outlineOf } from '../rules/rule';
import { cropRegion } from '../view/camera';
import { whyNot, type Overlay, type Picture } from '../view/picture';
import { agesIn, type Ages } from './ages';
import type { Engine } from '../engines/engine';
import type { RuleAndEdges } from '../rules/rulestring';
import { fillNeighbourLayers } from './neighbours';

/** The optional layers of a picture. */
export interface Layers {
  readonly ages?: Ages | null;
  readonly trails?: Ages | null;
  readonly counts?: boolean;
  readonly fates?: boolean;
  readonly ghost?: Pattern;
  readonly marks?: Pattern;
  readonly envelope?: Pick<Engine, 'rasterise'>;
}

/** Rasterises the part of a region that is on the board, into `spare` if that is large enough. */
export function takePicture(
  { engine, ruleAndEdges }: { engine: Engine; ruleAndEdges: RuleAndEdges },
  wanted: Region,
  layers: Layers,
  spare?: ArrayBuffer,
): Picture {
  const region = cropRegion(wanted, boardRect(ruleAndEdges.edges));
  const size = region.width * region.height;
  const close = region.shift === 0;
  const { rule, edges } = ruleAndEdges;
  const shows = (overlay: Overlay): boolean => Boolean(layers[overlay]) && !whyNot(overlay, rule);
  const present = [
    true,
    shows('ages'),
    close && shows('counts'),
    close && shows('fates'),
    layers.ghost,
    layers.marks,
    shows('envelope'),
    shows('trails'),
  ];
  const length = size * present.filter(Boolean).length;
  const bytes =
    spare && spare.byteLength >= length
      ? new Uint8Array(spare, 0, length).fill(0)
      : new Uint8Array(length);
  let used = 0;
  const [, ages, counts, fates, ghost, marks, envelope, trails] = present.map((has) =>
    has ? bytes.subarray(used, (used += size)) : undefined,
  );
  const cells = bytes.subarray(0, size);

  if (size > 0) {
    engine.rasterise(region, cells);
    if (layers.ages && ages) {
      const known = agesIn(layers.ages, region);
      for (let at = 0; at < size; at++) ages[at] = cells[at] && (known[at] || layers.ages.eldest);
    }
    if (layers.trails) trails?.set(agesIn(layers.trails, region));
    if (counts || fates)
      fillNeighbourLayers(engine, ruleAndEdges, region, { cells, counts, fates });
    if (layers.ghost && ghost) rasterisePattern(layers.ghost, region, ghost);
    if (layers.marks && marks) rasterisePattern(layers.marks, region, marks);
    if (envelope) layers.envelope?.rasterise(region, envelope);
  }
  const outline = { rule: outlineOf(rule), edges };
  const optional = { ages, counts, fates, ghost, marks, envelope, trails };
  return { region, ruleAndEdges: outline, cells, ...optional };
}
