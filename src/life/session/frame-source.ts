import type { Comparison } from '../compare/comparison';
import { hasSimd } from '../kernel/support';
import { translate } from '../patterns/pattern';
import { rasterisePattern } from '../patterns/raster';
import type { PatternInfo } from '../patterns/universe';
import { takePicture } from '../rendering/pictures';
import { outlineOf } from '../rules/rule';
import type { Picture } from '../view/picture';
import type { BoardDocument } from './document';
import type { Frame, Status, Viewport } from './frame';
import { inspect } from './inspect';
import type { Runner } from './runner';

/** While the engine is busy, frames that nobody prompted get this share of its time at most. */
const FRAME_SHARE = 0.06;
const MAX_FRAME_GAP_MS = 250;
const RATE_WINDOW_MS = 500;
const MAX_TEXT = 1000;
const MAX_COMMENTS = 500;

const sameValues = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at]);

/** The parts of a viewport that the picture depends on. */
function picturedOf(viewport?: Viewport): unknown[] {
  const { region = {}, ghostAt, ages, trails, counts, fates, canvas } = viewport ?? {};
  return [...Object.values(region), ghostAt?.x, ghostAt?.y, ages, trails, counts, fates, canvas];
}

/** A file's comments may run to megabytes, and each frame is copied to the page. */
function abridged({ name, author, comments }: PatternInfo): PatternInfo {
  const short = (text: string): string =>
    text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
  const more = comments.length > MAX_COMMENTS ? ['… (a saved file has all the comments)'] : [];
  return {
    name: short(name),
    author: short(author),
    comments: [...comments.slice(0, MAX_COMMENTS).map(short), ...more],
  };
}

/** Makes frames, and decides when the engine can spare the time for one. It only reads the board. */
export class FrameSource {
  private viewport?: Viewport;
  /** All that decided the last picture. */
  private shown: unknown[] = [];
  private notBefore = 0;
  private rate = { since: 0, generation: 0n, value: 0 };
  private readonly accelerated = hasSimd();

  constructor(
    private readonly document: BoardDocument,
    private readonly runner: Runner,
    private readonly comparison: Comparison,
  ) {}

  look(viewport: Viewport): void {
    if (!sameValues(picturedOf(viewport), picturedOf(this.viewport))) this.prompt(true);
    this.viewport = viewport;
  }

  /** The person did something, so the next frame comes at once. */
  prompt(needsPicture: boolean): void {
    this.notBefore = 0;
    if (needsPicture) this.shown = [];
  }

  next(
    queue: Pick<Status, 'sequence' | 'progress' | 'catchingUp'>,
    busy: boolean,
    withPicture: boolean,
    spare?: ArrayBuffer,
  ): Frame | null {
    const start = performance.now();
    if (busy && start < this.notBefore) return null;
    const status = { ...this.status(), ...queue };
    const picture = withPicture ? this.picture(spare) : null;
    this.notBefore = start + Math.min(MAX_FRAME_GAP_MS, (performance.now() - start) / FRAME_SHARE);
    const restMs = busy && this.runner.isEndless ? this.notBefore - performance.now() : 0;
    return { status, picture, restMs };
  }

  private picture(spare?: ArrayBuffer): Picture | null {
    const { live, ageWatch, trailWatch, ghost, marked, envelope } = this.document;
    const differing = this.comparison.cells;
    const shown = [live.revision, ghost?.cells, marked, envelope?.revision, differing];
    if (!this.viewport || sameValues(shown, this.shown)) return null;
    this.shown = shown;
    const { region, ghostAt, counts, fates } = this.viewport;
    const placed = ghost && ghostAt ? translate(ghost.cells, ghostAt.x, ghostAt.y) : undefined;
    const marks = marked?.generation === live.generation ? marked.pattern : undefined;
    const layers = { ages: ageWatch.ages, counts, fates, ghost: placed, marks, envelope };
    const picture = takePicture(live, region, { ...layers, trails: trailWatch.ages }, spare);
    if (!differing) return picture;
    const differences = new Uint8Array(picture.cells.length);
    rasterisePattern(differing, picture.region, differences);
    return { ...picture, differences };
  }

  private status(): Omit<Status, 'sequence' | 'progress' | 'catchingUp'> {
    const { document, runner, viewport } = this;
    const { live, timeline, identity } = document;
    const { engine, ruleAndEdges } = live;
    return {
      rule: outlineOf(ruleAndEdges.rule),
      edges: ruleAndEdges.edges,
      boardId: identity.id,
      pristine: !identity.edited && identity.openedAt === live.revision,
      generation: engine.generation,
      population: live.population,
      info: abridged(identity.info),
      engine: engine.name,
      accelerated: this.accelerated,
      activity: runner.activity,
      generationsPerSecond: this.measureRate(),
      canUndo: document.undoable.top !== undefined,
      canRedo: document.redoable.top !== undefined,
      canReset: engine.generation !== timeline.run.origin.generation,
      earliest: timeline.earliest,
      latest: timeline.run.latest,
      editedAt: timeline.editedAt(),
      selection: document.selection?.area ?? null,
      hasGhost: document.ghost !== null,
      revision: live.revision,
      edits: document.edits,
      notice: document.notice,
      inspection: viewport?.inspect ? inspect(engine, ruleAndEdges, viewport.inspect) : null,
      bounds: viewport?.bounds ? engine.bounds() : null,
      memoryBytes: engine.memoryBytes(),
      differences: this.comparison.count,
    };
  }

  private measureRate(): number {
    const { generation } = this.document.live;
    const { motion } = this.runner;
    const now = performance.now();
    const { since } = this.rate;
    if (!motion || since < motion.startedAt) {
      this.rate = { since: now, generation, value: 0 };
    } else if (generation < this.rate.generation) {
      // The run has looped, and its speed is still the same.
      this.rate = { ...this.rate, since: now, generation };
    } else if (now - since >= RATE_WINDOW_MS && generation > this.rate.generation) {
      const value = (1000 * Number(generation - this.rate.generation)) / (now - since);
      this.rate = { since: now, generation, value };
    }
    return this.rate.value;
  }
}
