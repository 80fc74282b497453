import { SampleGrid, type Box } from '../../life/rendering/sample-grid';
import type { Look, Picture } from '../../life/view/picture';

/** In CSS pixels. A smaller cell has no room for an outline, and gets a paler fill. */
const OUTLINED_FROM_PIXELS = 5;
const MIN_MARK_PIXELS = 2;
const PALE = 0.45;
/** How far the colours of many states are faded, since one of them may be close to a mark's. */
const FADE = 0.6;

/** Paints over a board that is being compared with another. */
export function paintDifferences(
  context: OffscreenCanvasRenderingContext2D,
  look: Look,
  picture: Picture,
  pixels: Box = { left: 0, top: 0, right: look.view.width, bottom: look.view.height },
): void {
  if (!look.isCompared) return;
  context.save();
  context.beginPath();
  context.rect(pixels.left, pixels.top, pixels.right - pixels.left, pixels.bottom - pixels.top);
  context.clip();
  // The marks may come late, so the fading does not wait for them, or it would flash.
  if (picture.ruleAndEdges.rule.states > 2) fade(context, look);
  mark(context, look, picture, pixels);
  context.restore();
}

function fade(context: OffscreenCanvasRenderingContext2D, { view, palette }: Look): void {
  context.globalAlpha = FADE;
  context.fillStyle = palette.dead;
  context.fillRect(0, 0, view.width, view.height);
  context.globalAlpha = 1;
}

/**
 * Marks the cells that differ: filled where this board has a cell, and outlined where it has none.
 * So a single picture shows both boards, and does not rest on colour.
 */
function mark(
  context: OffscreenCanvasRenderingContext2D,
  { view, palette }: Look,
  { cells, differences, region, ruleAndEdges }: Picture,
  pixels: Box,
): void {
  if (!differences) return;
  const grid = new SampleGrid(view, region);
  const side = Math.max(grid.size, MIN_MARK_PIXELS * view.pixelRatio);
  const samples = grid.samplesIn(pixels, side);
  const isOutlined = region.shift === 0 && side >= OUTLINED_FROM_PIXELS * view.pixelRatio;
  // Of a History rule's states, only the odd ones are cells.
  const cellBits = region.shift === 0 && ruleAndEdges.rule.kind === 'history' ? 1 : 255;
  const isHere = (at: number): boolean => (cells[at] & cellBits) !== 0;
  context.fillStyle = context.strokeStyle = palette.accent;
  if (isOutlined) {
    const line = Math.max(1, Math.round(side / 8));
    context.lineWidth = line;
    // The first row and column of a cell's pixels are the grid's.
    grid.forEach(samples, differences, (at, x, y) => {
      if (isHere(at)) context.fillRect(x + 1, y + 1, side - 1, side - 1);
      else context.strokeRect(x + 1 + line / 2, y + 1 + line / 2, side - 1 - line, side - 1 - line);
    });
  } else {
    // There may be a million samples, so each run of them in a row is one rectangle.
    for (let row = samples.top; row < samples.bottom; row++) {
      const start = row * region.width;
      for (let column = samples.left; column < samples.right; column++) {
        if (!differences[start + column]) continue;
        const first = column;
        const here = isHere(start + first);
        const continues = (at: number): boolean => differences[at] > 0 && isHere(at) === here;
        while (column + 1 < samples.right && continues(start + column + 1)) column++;
        context.globalAlpha = here ? 1 : PALE;
        context.fillRect(
          grid.x(first, row),
          grid.y(row),
          (column - first) * grid.size + side,
          side,
        );
      }
    }
  }
}
