import { hasSimd } from '../kernel/support';
import { translate, type Pattern } from '../patterns/pattern';
import type { PatternInfo } from '../patterns/universe';
import type { Frame, Picture, Progress, Status, Viewport } from './frame';
import { Ages } from '../rendering/ages';
import { inspect } from '../rendering/neighbours';
import { takePicture } from '../rendering/pictures';
import { BRIEF_MS } from './runner';
import type { Workspace } from './workspace';

/** While the engine is busy, frames that nobody prompted get this share of its time at most. */
const FRAME_SHARE = 0.06;
const RATE_WINDOW_MS = 500;
const MAX_TEXT = 1000;
const MAX_COMMENTS = 500;

const sameValues = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at]);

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

/** Makes frames, and decides when the engine can spare the time for one. */
export class FrameSource {
  private shown: unknown[] = [];
  private viewed: unknown[] = [];
  private notBefore = 0;
  private rate = { since: 0, generation: 0n, value: 0 };
  private readonly accelerated = hasSimd();

  constructor(private readonly space: Workspace) {}

  /** The person did something, so the next frame comes at once. */
  prompt(): void {
    this.notBefore = 0;
  }

  next(
    viewport: Viewport,
    progress: Progress | null,
    busy: boolean,
    spare?: ArrayBuffer,
  ): Frame | null {
    const { course } = this.space.runner;
    const start = performance.now();
    const isBrief = course !== null && start - course.startedAt < BRIEF_MS;
    if (isBrief && course.kind === 'rewinding') return null;
    const { region, ghostAt } = viewport;
    const viewed = [
      ...Object.values(region ?? {}),
      ghostAt?.x,
      ghostAt?.y,
      viewport.ages,
      viewport.counts,
      viewport.fates,
    ];
    // A frame in the middle of Next would show a running board, and the next key would act on that.
    const isStep = isBrief && course.kind === 'jumping' && course.until === course.from + 1n;
    const canWait = isStep || (busy && start < this.notBefore);
    if (canWait && sameValues(viewed, this.viewed)) return null;
    this.viewed = viewed;

    this.space.recorder.sample();
    const frame = {
      status: this.status(viewport, progress),
      picture: this.picture(viewport, spare),
    };
    this.notBefore = start + Math.min(250, (performance.now() - start) / FRAME_SHARE);
    return frame;
  }

  private picture(viewport: Viewport, spare?: ArrayBuffer): Picture | null {
    const { board, recorder, ghost, marked, drawSerial } = this.space;
    const { region, ghostAt, counts, fates } = viewport;
    recorder.ages = viewport.ages ? (recorder.ages ?? new Ages()) : undefined;
    const shown = [...this.viewed, board.revision, drawSerial, ghost?.cells, marked];
    if (!region || sameValues(shown, this.shown)) return null;
    this.shown = shown;
    const placed: Pattern | undefined =
      ghost && ghostAt ? translate(ghost.cells, ghostAt.x, ghostAt.y) : undefined;
    const marks = marked?.generation === board.generation ? marked.pattern : undefined;
    const layers = { ages: recorder.ages, counts, fates, ghost: placed, marks };
    return { ...takePicture(board, region, layers, spare), drawSerial };
  }

  private status(viewport: Viewport, progress: Progress | null): Status {
    const { board, editor, runner, timeline, ghost } = this.space;
    const { engine, ruleAndEdges } = board;
    const { notice } = runner;
    runner.notice = null;
    return {
      ...ruleAndEdges,
      generation: engine.generation,
      population: engine.population(),
      info: abridged(editor.info),
      engine: engine.name,
      accelerated: this.accelerated,
      activity: runner.activity,
      progress: progress ?? runner.progress,
      generationsPerSecond: this.measureRate(),
      canUndo: editor.canUndo,
      canRedo: editor.canRedo,
      canReset: engine.generation !== timeline.run.origin.generation,
      earliest: timeline.earliest,
      latest: timeline.run.latest,
      hasGhost: ghost !== null,
      revision: board.revision,
      edits: editor.edits,
      notice,
      inspection: viewport.inspect && inspect(engine, ruleAndEdges, viewport.inspect),
      bounds: viewport.bounds ? engine.bounds() : null,
    };
  }

  private measureRate(): number {
    const { board, runner } = this.space;
    const { generation } = board;
    const now = performance.now();
    const { since } = this.rate;
    if (!runner.course || since < runner.course.startedAt) {
      this.rate = { since: now, generation, value: 0 };
    } else if (now - since >= RATE_WINDOW_MS && generation > this.rate.generation) {
      const value = (1000 * Number(generation - this.rate.generation)) / (now - since);
      this.rate = { since: now, generation, value };
    }
    return this.rate.value;
  }
}
