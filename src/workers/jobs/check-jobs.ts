import { checkTranscript, type Mark, type Verdict } from '../../life/analysis/check';
import { assignmentOf } from '../../life/analysis/check/assignment';
import { checkFileCount, markFile } from '../../life/analysis/check/mark-class';
import type { Task } from '../../life/common/task';
import { failure } from '../../life/errors/result';
import { stage } from '../../life/formats/progress';
import type { Work } from '../../life/session/command-queue';
import { bytesOf } from '../../life/storage/blob';
import type { Jobs } from '../protocol/jobs-api';

export const check = ({ text, ...options }: Jobs['check']['ask']): Task<Verdict> =>
  checkTranscript(text, options);

export function* markClass({ files, ...options }: Jobs['mark-class']['ask']): Work<Mark[]> {
  checkFileCount(files.length);
  const assignment = yield* assignmentOf(options);
  const marks: Mark[] = [];
  for (const [at, file] of files.entries()) {
    let bytes: Uint8Array;
    try {
      bytes = yield* bytesOf(file);
    } catch (error) {
      marks.push({ file: file.name, result: failure(error) });
      continue;
    }
    const marking = markFile(file.name, bytes, assignment, marks.length);
    marks.push(...(yield* stage(marking, at / files.length, (at + 1) / files.length)));
  }
  return marks;
}
