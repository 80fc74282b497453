import { LIMITS, MEGABYTE } from '../../common/limits';
import { LifeError } from '../../errors/life-error';

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new LifeError(
      `The file is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB, counted after decompression.`,
    );
  }
}
