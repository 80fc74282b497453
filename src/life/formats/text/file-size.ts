import { LIMITS } from '../../common/limits';
import { LifeError } from '../../errors/life-error';

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new LifeError('file-too-large');
}
