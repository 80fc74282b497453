import type { Task } from '../common/task';
import type { ExportRenderer } from './export-renderer';

export function* png(renderer: ExportRenderer): Task<Promise<Blob>> {
  yield;
  const context = renderer.blankCanvas();
  renderer.paint(context);
  return context.canvas.convertToBlob({ type: 'image/png' });
}
