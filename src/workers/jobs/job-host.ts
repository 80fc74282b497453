import type { Task } from '../../life/common/task';
import type { Job, Jobs, JobsApi } from '../protocol/jobs-api';
import { failure, success, type Result } from '../../life/errors/result';
import { censusReport, check, hasMarks, identifyReport } from './analysis-jobs';
import { card, classics, copy, losses, rename, write } from './file-jobs';
import { gif } from '../../life/rendering/gif';
import { png } from '../../life/rendering/png';
import { svg } from '../../life/rendering/svg';
import { fromLink, toLink } from '../../life/storage/link';

/** A job that waits for the browser, as encoding an image does, answers with a promise. */
type Handlers = {
  [Type in keyof Jobs]: (
    ask: Jobs[Type]['ask'],
  ) => Task<Jobs[Type]['answer'] | Promise<Jobs[Type]['answer']>>;
};

const HANDLERS: Handlers = {
  classics,
  card,
  rename,
  copy,
  losses,
  write,
  'to-link': toLink,
  'from-link': fromLink,
  identify: identifyReport,
  census: censusReport,
  'has-marks': hasMarks,
  check,
  png,
  svg,
  gif,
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
        this.share = step.value ?? this.share;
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
