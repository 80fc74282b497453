import type { Work } from '../../life/session/command-queue';
import type { Job, Jobs, JobsApi } from '../protocol/jobs-api';
import { failure, success, type Result } from '../../life/errors/result';
import { hasMarks } from './analysis-jobs';
import { check, markClass } from './check-jobs';
import { censusWithCollections, identifyWithCollections } from './collection-jobs';
import { DISCOVERY } from './discovery-jobs';
import { card, thumbnail, losses, rename, write } from './file-jobs';
import { LESSON_JOBS } from './lesson-jobs';
import { LIBRARY_JOBS } from './library-jobs';
import { ExportRenderer } from '../../life/rendering/export-renderer';
import { gif } from '../../life/rendering/gif';
import { png } from '../../life/rendering/png';
import { svg } from '../../life/rendering/svg';
import { toLink } from '../../life/storage/link';
import { unpack } from '../../life/storage/packed';
import type { Shot } from '../../life/view/shot';

/** A job that waits for the browser, as encoding an image does, answers with a promise. */
type Handlers = {
  [Type in keyof Jobs]: (
    ask: Jobs[Type]['ask'],
  ) => Work<Jobs[Type]['answer'] | Promise<Jobs[Type]['answer']>>;
};

const rendererOf = (shot: Shot): ExportRenderer =>
  new ExportRenderer(
    unpack(shot.packed),
    shot,
    shot.envelope && unpack(shot.envelope).universe.pattern,
  );

const HANDLERS: Handlers = {
  card,
  rename,
  thumbnail,
  losses,
  write,
  'to-link': ({ packed }) => toLink(packed),
  identify: identifyWithCollections,
  census: censusWithCollections,
  'has-marks': hasMarks,
  check,
  'mark-class': markClass,
  png: (shot) => png(rendererOf(shot)),
  svg: (shot) => svg(rendererOf(shot)),
  gif: (shot) => gif(rendererOf(shot), shot),
  ...DISCOVERY,
  ...LESSON_JOBS,
  ...LIBRARY_JOBS,
};

/** How long a job works before it answers questions about its progress. */
const STRETCH_MS = 100;

export class JobHost implements JobsApi {
  private share: number | null = null;

  async run<Type extends keyof Jobs>(job: Job<Type>): Promise<Result<Jobs[Type]['answer']>> {
    this.share = null;
    try {
      const task = HANDLERS[job.type as Type](job);
      for (let since = performance.now(); ;) {
        const step = task.next();
        if (step.done) return success(await step.value);
        if (step.value instanceof Promise) await Promise.allSettled([step.value]);
        else this.share = step.value ?? this.share;
        if (performance.now() - since < STRETCH_MS) continue;
        await new Promise((resolve) => setTimeout(resolve));
        since = performance.now();
      }
    } catch (error) {
      return failure(error);
    }
  }

  progress(): number | null {
    return this.share;
  }
}
