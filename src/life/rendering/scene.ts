import { boardRect } from '../rules/edges';
import { cellSize, toPixel } from '../view/camera';
import { paletteUnder } from '../view/colours';
import type { Look, Picture } from '../view/picture';
import { swatchAt, swatchesFor } from './colours';
import { DETAILS, type Brush } from './details';
import { paintSamples } from './paint-samples';
import { isEmpty, SampleGrid, type Box } from './sample-grid';

/** How many CSS pixels beyond its own a sample may paint. */
export const REACH = 5;
/** An old picture that has been zoomed into this far shows nothing of use. */
const LARGEST_SAMPLE = 2 ** 16;
const SPARSE_SAMPLES = 3000;
const DOT_PIXELS = 2;
/** Offset rows of larger cells give the board stepped sides. */
const STEPPED_FROM_PIXELS = 4;

/** Zoomed out on few cells: each then gets a dot that is large enough to see. */
export function isSparse({ view }: Look, { region, cells, envelope, trails }: Picture): boolean {
  if (region.shift === 0 && cellSize(view) >= DOT_PIXELS * view.pixelRatio) return false;
  let occupied = 0;
  for (let at = 0; at < cells.length; at++) {
    if ((cells[at] || envelope?.[at] || trails?.[at]) && ++occupied > SPARSE_SAMPLES) return false;
  }
  return true;
}

/** Paints a picture, or just the part of it in `pixels`. The result depends on nothing else. */
export function paintScene(
  context: OffscreenCanvasRenderingContext2D,
  look: Look,
  picture: Picture,
  pixels: Box = { left: 0, top: 0, right: look.view.width, bottom: look.view.height },
  sparse = isSparse(look, picture),
): void {
  const grid = new SampleGrid(look.view, picture.region);
  const samples = grid.samplesIn(pixels, REACH * look.view.pixelRatio);
  const palette = paletteUnder(picture.ruleAndEdges.rule, look.palette);
  const brush = { context, look: { ...look, palette }, picture, grid, samples };
  context.save();
  context.beginPath();
  context.rect(pixels.left, pixels.top, pixels.right - pixels.left, pixels.bottom - pixels.top);
  context.clip();
  paintBoard(brush);
  if (!isEmpty(samples) && grid.size < LARGEST_SAMPLE) {
    if (sparse) paintDots(brush);
    else paintSamples(brush);
    for (const paint of DETAILS) paint(brush);
  }
  context.restore();
}

/** The empty board and its surround, which also show where a pan has outrun the picture. */
function paintBoard({ context, look, picture }: Brush): void {
  const { view, palette } = look;
  const board = boardRect(picture.ruleAndEdges.edges);
  const near = (value: number): number => Math.round(Math.max(-1e6, Math.min(1e6, value)));
  const middleRow = view.camera.y;
  const top = Math.max(0, near(toPixel(view, board).y));
  const bottom = Math.min(view.height, near(toPixel(view, { x: 0n, y: board.y + board.height }).y));
  const sideAt = (x: bigint, y: number): number => {
    const start = toPixel(view, { x, y: middleRow });
    return near(start.x - (view.offsetRows ? (y - start.y - cellSize(view) / 2) / 2 : 0));
  };
  context.fillStyle = palette.outside;
  context.fillRect(0, 0, view.width, view.height);
  if (top >= bottom) return;
  context.fillStyle = palette.dead;
  const size = cellSize(view);
  if (view.offsetRows && size >= STEPPED_FROM_PIXELS) {
    const anyRow = Math.round(toPixel(view, view.camera).y);
    for (let y = anyRow + Math.floor((top - anyRow) / size) * size; y < bottom; y += size) {
      const [left, right] = [board.x, board.x + board.width].map((x) => sideAt(x, y + size / 2));
      context.fillRect(left, y, right - left, size);
    }
    return;
  }
  context.beginPath();
  for (const y of [top, bottom]) context.lineTo(sideAt(board.x, y), y);
  for (const y of [bottom, top]) context.lineTo(sideAt(board.x + board.width, y), y);
  context.fill();
}

function paintDots({ context, look, picture, grid, samples }: Brush): void {
  const { colours } = swatchesFor(look.palette, picture);
  const side = Math.max(Math.ceil(grid.size), Math.round(DOT_PIXELS * look.view.pixelRatio));
  const { envelope, trails, cells, ghost, marks } = picture;
  for (const layer of [envelope, trails, cells, ghost, marks]) {
    if (!layer) continue;
    grid.forEach(samples, layer, (at, x, y) => {
      const swatch = swatchAt(picture, at);
      const byDensity = swatch < 256 && picture.region.shift > 0;
      context.fillStyle = byDensity ? look.palette.alive : colours[swatch];
      context.fillRect(Math.round(x), Math.round(y), side, side);
    });
  }
}
