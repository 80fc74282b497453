import type { Task } from '../../../life/common/task';
import type { Shot } from '../../protocol/images';
import { Studio } from './studio';

export function* png(shot: Shot): Task<Promise<Blob>> {
  const studio = new Studio(shot);
  yield;
  const context = studio.blankCanvas();
  studio.paint(context);
  return context.canvas.convertToBlob({ type: 'image/png' });
}
