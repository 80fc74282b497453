import { BORN, type Picture } from '../view/picture';
import { COUNTS_FROM_PIXELS, FATES_FROM_PIXELS, type Look } from '../view/picture';
import { inkOn, mix } from '../view/colours';
import { swatchAt, swatchesFor } from './colours';
import type { Box, SampleGrid } from './sample-grid';
import type { CornerStamp } from './samples';
import { nestedSquares } from './nested-tiles';

/** What each layer of detail is painted with. */
export interface Brush {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly look: Look;
  readonly picture: Picture;
  readonly grid: SampleGrid;
  readonly samples: Box;
}

/** A cell's width in CSS pixels, or 0 where single cells cannot be told apart. */
const cellPixels = ({ grid, look }: Brush): number =>
  grid.region.shift === 0 ? grid.size / look.view.pixelRatio : 0;

const showsCounts = (brush: Brush): boolean =>
  Boolean(brush.picture.counts) && cellPixels(brush) >= COUNTS_FROM_PIXELS;

const hairline = ({ look }: Brush): number => Math.max(1, Math.floor(look.view.pixelRatio / 1.5));

const ROUNDED_FROM_PIXELS = 14;
let corners: { side: number; colour: string; image: ImageBitmap } | undefined;

function paintTiles(brush: Brush): void {
  const { context, look, picture, grid, samples } = brush;
  const { tiles } = look.palette;
  if (!tiles || picture.ages || cellPixels(brush) < 3) return;
  const { size, region } = grid;
  // A count needs a plain middle to be read on.
  const deepest = showsCounts(brush) ? 0.2 : 0.5;
  grid.forEach(samples, picture.cells, (at, x, y) => {
    if (swatchAt(picture, at) !== 1) return;
    const squares = nestedSquares(region, at % region.width, Math.floor(at / region.width), tiles);
    for (const { inset, colour } of squares) {
      if (inset > deepest) break;
      const margin = Math.round(inset * size);
      context.fillStyle = colour;
      context.fillRect(x + margin, y + margin, size - 2 * margin, size - 2 * margin);
    }
  });
}

function paintGrid(brush: Brush): void {
  const { context, look, grid, samples } = brush;
  if (!look.gridLines || cellPixels(brush) < 5) return;
  const line = hairline(brush);
  context.fillStyle = look.palette.grid;
  for (let row = samples.top; row < samples.bottom; row++) {
    const left = grid.x(samples.left, row);
    const top = grid.y(row);
    context.fillRect(left, top, (samples.right - samples.left) * grid.size, line);
    if (!grid.slant && row > samples.top) continue;
    const height = (grid.slant ? 1 : samples.bottom - samples.top) * grid.size;
    for (let column = samples.left; column < samples.right; column++) {
      context.fillRect(grid.x(column, row), top, line, height);
    }
  }
}

/** Covers the corners of each live cell with the colour between cells. */
function paintCorners(brush: Brush): void {
  const { context, look, picture, grid, samples } = brush;
  if (!look.rounded || !look.gridLines || look.palette.tiles) return;
  if (cellPixels(brush) < ROUNDED_FROM_PIXELS) return;
  const line = hairline(brush);
  const side = grid.size - line;
  const radius = side / 4.5;
  if ('cornerStamp' in context) {
    const stamp = (context.cornerStamp as CornerStamp)(side, radius, look.palette.grid);
    return grid.forEach(samples, picture.cells, (_, x, y) => stamp(x + line, y + line));
  }
  if (corners?.side !== side || corners.colour !== look.palette.grid) {
    const image = new OffscreenCanvas(side, side);
    const pen = image.getContext('2d');
    if (!pen) return;
    pen.fillStyle = look.palette.grid;
    pen.rect(0, 0, side, side);
    pen.roundRect(0, 0, side, side, radius);
    pen.fill('evenodd');
    corners = { side, colour: look.palette.grid, image: image.transferToImageBitmap() };
  }
  const { image } = corners;
  grid.forEach(samples, picture.cells, (_, x, y) => context.drawImage(image, x + line, y + line));
}

/** A dot in each newborn cell, so that age does not rest on colour alone. */
function paintNewborn(brush: Brush): void {
  const { context, picture, grid, samples } = brush;
  const { ages, cells, counts, fates } = picture;
  if (!ages || counts || fates || cellPixels(brush) < 7) return;
  const margin = Math.round(grid.size * 0.38);
  context.fillStyle = '#ffffff';
  grid.forEach(samples, ages, (at, x, y) => {
    const side = grid.size - 2 * margin + 1;
    if (ages[at] === 1 && cells[at] === 1) context.fillRect(x + margin, y + margin, side, side);
  });
}

/** A ring in each cell that is about to be born, and a cross in each that is about to die. */
function paintFates(brush: Brush): void {
  const { context, look, picture, grid, samples } = brush;
  const { fates } = picture;
  if (!fates || cellPixels(brush) < FATES_FROM_PIXELS) return;
  const { colours } = swatchesFor(look.palette, picture);
  // Where a count takes the middle of the cell, the mark moves to a corner.
  const cornered = showsCounts(brush);
  const radius = grid.size * (cornered ? 0.11 : 0.25);
  const middle = grid.size * (cornered ? 0.2 : 0.5) + 0.5;
  context.lineWidth = Math.max(1, radius / 2.5);
  grid.forEach(samples, fates, (at, left, top) => {
    const x = left + middle;
    const y = top + middle;
    context.beginPath();
    if (fates[at] === BORN) {
      context.strokeStyle = look.palette.alive;
      context.arc(x, y, radius, 0, 2 * Math.PI);
    } else {
      context.strokeStyle = look.palette.tiles ? '#000000' : inkOn(colours[swatchAt(picture, at)]);
      for (const lean of [radius, -radius]) {
        context.moveTo(x - lean, y - radius);
        context.lineTo(x + lean, y + radius);
      }
    }
    context.stroke();
  });
}

/** A chevron in each cell whose state points some way. */
function paintHeadings(brush: Brush): void {
  const { context, picture, grid, samples } = brush;
  const { rule } = picture.ruleAndEdges;
  if (rule.kind !== 'table' || !rule.headings || cellPixels(brush) < 7) return;
  const reach = grid.size / 4;
  context.beginPath();
  grid.forEach(samples, picture.cells, (at, left, top) => {
    const heading = rule.headings?.[picture.cells[at]];
    if (!heading) return;
    const { dx, dy } = heading;
    const x = left + (grid.size + 1 - dx * reach) / 2;
    const y = top + (grid.size + 1 - dy * reach) / 2;
    context.moveTo(x - dy * reach, y - dx * reach);
    context.lineTo(x + dx * reach, y + dy * reach);
    context.lineTo(x + dy * reach, y + dx * reach);
  });
  context.lineWidth = Math.max(1, grid.size / 9);
  context.strokeStyle = '#ffffff';
  context.stroke();
}

function paintCounts(brush: Brush): void {
  const { context, look, picture, grid, samples } = brush;
  const { counts } = picture;
  if (!counts || !showsCounts(brush)) return;
  const { colours } = swatchesFor(look.palette, picture);
  const onDead = mix(look.palette.dead, inkOn(look.palette.dead), 0.75);
  context.font = `500 ${Math.round(grid.size * 0.6)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  const baseline = (grid.size + context.measureText('8').actualBoundingBoxAscent + 1) / 2;
  grid.forEach(samples, null, (at, x, y) => {
    // A field of zeros would hide the counts that matter.
    if (!counts[at] && !picture.cells[at]) return;
    const swatch = swatchAt(picture, at);
    if (swatch === 0) context.fillStyle = onDead;
    else
      context.fillStyle = swatch === 1 && look.palette.tiles ? '#000000' : inkOn(colours[swatch]);
    context.fillText(String(counts[at]), x + (grid.size + 1) / 2, y + baseline);
  });
}

/** A halo around marked cells, which shows at any zoom and without colour. */
function paintMarks({ context, look, picture, grid, samples }: Brush): void {
  if (!picture.marks) return;
  const reach = 4 * look.view.pixelRatio;
  context.beginPath();
  grid.forEach(samples, picture.marks, (_, x, y) =>
    context.rect(x - reach, y - reach, grid.size + 2 * reach, grid.size + 2 * reach),
  );
  context.fillStyle = `${look.palette.accent}55`;
  context.fill();
}

/** From the bottom up. */
export const DETAILS = [
  paintTiles,
  paintGrid,
  paintCorners,
  paintNewborn,
  paintFates,
  paintHeadings,
  paintCounts,
  paintMarks,
];
