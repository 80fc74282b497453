import { createEngine } from '../engines/create-engine';
import type { Engine } from '../engines/engine';
import { readNotes } from '../notes/notes';
import { combine } from '../patterns/operations';
import type { Pattern } from '../patterns/pattern';
import { rasterisePattern, type Region } from '../patterns/raster';
import type { PatternInfo, Universe } from '../patterns/universe';
import type { RuleAndEdges } from '../rules/rulestring';
import { paintScene } from './scene';
import { cropRegion, regionOf } from '../view/camera';
import type { Shot } from '../view/shot';
import { nextAges, type Ages } from './ages';
import { paletteUnder } from '../view/colours';
import { paintLabels } from './labels';
import { takePicture } from './pictures';
import type { SampleSink } from './samples';
import type { Look } from '../view/picture';
import { nextTrails } from './trails';

/** A copy of the board in an engine of its own, to be painted as the page paints it. */
export class ExportRenderer {
  readonly engine: Engine;
  readonly ruleAndEdges: RuleAndEdges;
  readonly info: PatternInfo;
  readonly look: Look;
  private readonly region: Region;
  private ages: Ages | null;
  private trails?: Ages | null;

  constructor(
    { universe, info }: { universe: Universe; info: PatternInfo },
    private readonly shot: Omit<Shot, 'packed' | 'envelope'>,
    private envelope?: Pattern,
  ) {
    this.look = shot.look;
    this.engine = createEngine(universe, { maxBytes: shot.maxBytes });
    this.ruleAndEdges = { rule: universe.rule, edges: universe.edges };
    this.info = info;
    const region = regionOf(shot.look.view);
    this.region = shot.area ? cropRegion(region, shot.area) : region;
    this.ages = shot.ages;
    this.trails = shot.trails;
  }

  blankCanvas(settings?: { willReadFrequently: boolean }): OffscreenCanvasRenderingContext2D {
    const { width, height } = this.look.view;
    // On an opaque canvas, digits would be smoothed with coloured fringes made for one screen.
    const context = new OffscreenCanvas(width, height).getContext('2d', settings);
    if (!context) throw new RangeError('There is no memory for a canvas.');
    return context;
  }

  paint(target: OffscreenCanvasRenderingContext2D | SampleSink): void {
    // A stand-in has as much of a context as its pictures need.
    const context = target as OffscreenCanvasRenderingContext2D;
    const { look, counts, fates, toScale } = this.shot;
    this.ages &&= nextAges(this.ages, this, this.region);
    this.trails &&= nextTrails(this.trails, this, this.region);
    const seen = (this.envelope &&= combine(this.envelope, this.engine.snapshot(), 'add'));
    const envelope = seen && { rasterise: rasterisePattern.bind(null, seen) };
    const { ages, trails } = this;
    const picture = takePicture(this, this.region, { ages, trails, envelope, counts, fates });
    paintScene(context, look, picture, undefined, toScale ? false : undefined);
    const palette = paletteUnder(this.ruleAndEdges.rule, look.palette);
    context.save();
    paintLabels(context, { ...look, palette }, readNotes(this.info).labels);
    context.restore();
  }
}
