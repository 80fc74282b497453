import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { failure, success, type Result } from '../../errors/result';
import { families } from '../../families/loader';
import { isZip } from '../../formats/archive';
import { stage } from '../../formats/progress';
import { checkSubmission } from '../check';
import type { Assignment } from './assignment';
import type { Mark, Verdict } from './verdict';

/** Office documents are zip archives too, and have one of these. */
const OFFICE_ENTRY = /^(\[Content_Types\]\.xml|mimetype)$/;
const SYSTEM_FILE = /(^|\/)(Thumbs\.db|desktop\.ini)$/i;

export function checkFileCount(count: number): void {
  if (count > LIMITS.filesToMark) throw new LifeError('check-too-many-files');
}

/**
 * Marks a file, or each file in a zip archive. What cannot be read gets a mark that says why.
 * `others` is the number of files that count towards the limit beside it.
 */
export function* markFile(
  file: string,
  bytes: Uint8Array,
  assignment: Assignment,
  others: number,
): Task<Mark[]> {
  const entries = yield* orFailure(stage(submissionsIn(file, bytes), 0, 0));
  if (!entries.ok) return [{ file, result: entries }];
  checkFileCount(others + entries.value.length);
  const marks: Mark[] = [];
  for (const [name, content] of entries.value) {
    const share = marks.length / entries.value.length;
    const result: Result<Verdict> = yield* orFailure(
      stage(checkSubmission(content, assignment), share, share),
    );
    marks.push({ file: name, result });
    yield share;
  }
  return marks;
}

function* submissionsIn(file: string, bytes: Uint8Array): Task<[string, Uint8Array][]> {
  const archive: Uint8Array = bytes;
  if (!isZip(bytes)) return [[file, archive]];
  const entries = [...(yield* families().unzip(archive, (path) => !SYSTEM_FILE.test(path)))];
  if (entries.some(([path]) => OFFICE_ENTRY.test(path)))
    throw new LifeError('check-not-text', { kind: 'an office document' });
  if (entries.length === 0) throw new LifeError('check-no-files');
  const { compare } = new Intl.Collator('en', { numeric: true });
  return entries
    .sort(([a], [b]) => compare(a, b))
    .map(([path, content]) => [`${file}/${path}`, content]);
}

function* orFailure<Value>(task: Task<Value>): Task<Result<Value>> {
  try {
    return success(yield* task);
  } catch (error) {
    return failure(error);
  }
}
