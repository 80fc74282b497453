import type { Task } from '../common/task';
import type { Shot } from '../view/shot';
import { ExportRenderer } from './export-renderer';

export function* png(shot: Shot): Task<Promise<Blob>> {
  const renderer = new ExportRenderer(shot);
  yield;
  const context = renderer.blankCanvas();
  renderer.paint(context);
  return context.canvas.convertToBlob({ type: 'image/png' });
}
