import { LIMITS, MEGABYTE } from '../../common/limits';
import { Refusal } from '../../common/refusal';

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new Refusal(
      `The file is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB, counted after decompression.`,
    );
  }
}
