import { createEngine } from '../../../life/engines/create-engine';
import type { Engine } from '../../../life/engines/engine';
import type { Region } from '../../../life/patterns/raster';
import type { PatternInfo } from '../../../life/patterns/universe';
import type { Laws } from '../../../life/rules/laws';
import { paintScene } from '../../painter/scene';
import { cropRegion, regionOf } from '../../protocol/camera';
import type { Shot } from '../../protocol/images';
import { Ages } from '../../session/ages';
import { takePicture } from '../../session/pictures';
import { unpack } from '../../storage/packed';

/** A copy of the board in an engine of its own, to be painted as the page paints it. */
export class Studio {
  readonly engine: Engine;
  readonly laws: Laws;
  readonly info: PatternInfo;
  private readonly region: Region;
  private readonly ages?: Ages;

  constructor(private readonly shot: Shot) {
    const { universe, info } = unpack(shot.packed);
    this.engine = createEngine(universe, { maxBytes: shot.maxBytes });
    this.laws = { rule: universe.rule, edges: universe.edges };
    this.info = info;
    const region = regionOf(shot.look.view);
    this.region = shot.area ? cropRegion(region, shot.area) : region;
    if (shot.ages) this.ages = Ages.from(shot.ages);
  }

  blankCanvas(settings?: { willReadFrequently: boolean }): OffscreenCanvasRenderingContext2D {
    const { width, height } = this.shot.look.view;
    // On an opaque canvas, digits would be smoothed with coloured fringes made for one screen.
    const context = new OffscreenCanvas(width, height).getContext('2d', settings);
    if (!context) throw new RangeError('There is no memory for a canvas.');
    return context;
  }

  paint(context: OffscreenCanvasRenderingContext2D): void {
    const { look, counts, fates } = this.shot;
    const picture = takePicture(this, this.region, { ages: this.ages, counts, fates });
    paintScene(context, look, { ...picture, drawSerial: 0 });
  }
}
