import type { Engine } from '../engines/engine';
import type { Region } from '../patterns/raster';
import { sameRegion } from '../view/camera';
import type { KnownAges } from './shot';

const OLDEST = 255;

/** How long each sample in view has been occupied. Cells out of view are not followed. */
export class Ages {
  values = new Uint8Array();
  private region?: Region;
  private scratch = new Uint8Array();
  private generation = 0n;
  /** The age of a cell that has lived as long as we have watched. */
  private eldest = 1;

  static from(known: KnownAges): Ages {
    return Object.assign(new Ages(), known, { scratch: new Uint8Array(known.values.length) });
  }

  get known(): KnownAges | null {
    const { region, values, generation, eldest } = this;
    return region ? { region, values: values.slice(), generation, eldest } : null;
  }

  /** Follows another region. Cells that come into view count as old, and not as newborn. */
  lookAt(region: Region, engine: Engine): void {
    const [old, oldValues] = [this.region, this.values];
    if (!old || !sameRegion(old, region)) {
      this.region = region;
      this.values = new Uint8Array(region.width * region.height).fill(old ? this.eldest : 0);
      this.scratch = new Uint8Array(this.values.length);
      if (!old) this.generation = engine.generation;
      else if (old.shift === region.shift) this.copyOverlap(old, oldValues, region);
    }
    this.observe(engine);
  }

  observe(engine: Engine): void {
    if (!this.region) return;
    const { values, scratch } = this;
    const passed = Math.min(OLDEST, Number(engine.generation - this.generation));
    if (passed < 0) this.forget();
    this.eldest = Math.min(OLDEST, this.eldest + Math.max(0, passed));
    this.generation = engine.generation;
    engine.rasterise(this.region, scratch.fill(0));
    for (let at = 0; at < values.length; at++) {
      values[at] = scratch[at] && (values[at] ? Math.min(OLDEST, values[at] + passed) : 1);
    }
  }

  forget(): void {
    this.values.fill(0);
    this.eldest = 1;
  }

  private copyOverlap(old: Region, oldValues: Uint8Array, region: Region): void {
    const [dx, dy] = [old.x - region.x, old.y - region.y].map((d) =>
      Number(d >> BigInt(old.shift)),
    );
    const [left, right] = [Math.max(0, dx), Math.min(region.width, dx + old.width)];
    const bottom = left < right ? Math.min(region.height, dy + old.height) : 0;
    for (let row = Math.max(0, dy); row < bottom; row++) {
      const from = (row - dy) * old.width - dx;
      this.values.set(oldValues.subarray(from + left, from + right), row * region.width + left);
    }
  }
}
