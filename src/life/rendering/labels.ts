import type { Label } from '../notes/notes';
import { inkOn } from '../view/colours';
import { LINE_HEIGHT, placeLabels } from '../view/labels';
import type { Look } from '../view/picture';

/** From the middle of a line down to its baseline, as a share of the font's size. */
const BASELINE = 0.35;

/** A halo in the board's colour keeps the text readable over cells. */
export function paintLabels(
  context: OffscreenCanvasRenderingContext2D,
  { view, palette }: Look,
  labels: readonly Label[],
): void {
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.strokeStyle = palette.dead;
  context.fillStyle = inkOn(palette.dead);
  for (const { x, y, fontSize, lines } of placeLabels(view, labels)) {
    context.font = `500 ${fontSize}px system-ui, sans-serif`;
    context.lineWidth = fontSize / 3;
    for (const pass of ['strokeText', 'fillText'] as const) {
      lines.forEach((line, row) => {
        const down = (row - (lines.length - 1) / 2) * LINE_HEIGHT + BASELINE;
        context[pass](line, x, y + down * fontSize);
      });
    }
  }
}
