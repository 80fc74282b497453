import { formatCount } from '../common/integers';
import { MEGABYTE } from '../common/limits';
import type { Size } from '../patterns/geometry';

const sizeOf = ({ width, height }: Size): string =>
  `${formatCount(width)} × ${formatCount(height)}`;

/** Errors of the session, of stored boards and of exported images. */
export const SESSION_MESSAGES = {
  cancelled: () => 'Cancelled.',
  internal: (p: { detail: string }) => `Something went wrong inside Life Workbench: ${p.detail}`,
  'code-not-loaded': () =>
    'That part of the app could not be loaded. Check the connection, and reload.',
  'browser-memory': () => 'The browser does not have enough memory for that.',
  'out-of-shared-memory': (p: { maxBytes: number }) =>
    `The pattern needs more than the ${Math.round(p.maxBytes / MEGABYTE)} MB that the other tabs leave of the engine memory limit. Close one, or raise the limit under File, Settings.`,
  'worker-stopped': () => 'The background worker stopped before it had finished.',
  'blob-too-large': () => 'It is over the limit of 256 MB for a pattern file.',
  'blob-unreadable': () => 'It could not be read. Is it a folder, or has it moved?',
  'before-timeline': (p: { earliest: bigint }) =>
    `The timeline starts at generation ${formatCount(p.earliest)}.`,
  'area-too-large': (p: Size & { verb: string }) =>
    `An area of ${sizeOf(p)} is too large to ${p.verb}: the limit is 2^26 cells.`,
  'copy-too-large': (p: Size) =>
    `Cells spread over ${sizeOf(p)} are too many to copy: the limit is an area of 2^26 cells. Save them as macrocell instead.`,
  'hexagonal-too-large': () =>
    'On a hexagonal board, the limit for rotating or flipping is 250,000 live cells.',
  'line-too-long': () => 'A line can be 10,000 cells long at most. Zoom in to draw it.',
  'no-cells': (p: { verb: string }) => `There are no live cells to ${p.verb}.`,
  'clipboard-empty': () =>
    'The clipboard is empty, or the browser does not let the menu read it. Try Ctrl+V.',
  'selection-off-board': () => 'The selection is not on the board.',
  'move-off-board': () => 'That would push live cells off the board.',
  'no-earlier-phase': () =>
    'These cells have no known earlier phase. That takes a still life, oscillator or spaceship on its own, of up to 10,000 cells and period 1,024.',
  'too-many-to-advance': () =>
    'Those are too many cells to run apart from the rest: the limit is 2^24 cells, in 32,768 squares of 64 × 64.',
  'object-too-large': () =>
    'That object is too large to select with a click: the limit is 10,000 cells, within 512 cells of the click. Drag a box around it.',
  'tiling-too-large': (p: Size) =>
    `The copies would cover ${sizeOf(p)}: the limit is an area of 2^26 cells, and a side of 2^20.`,
  'tiling-off-board': (p: { columns: number; rows: number }) =>
    `The copies would leave the board. There is room for ${p.columns} across and ${p.rows} down.`,
  'too-many-labels': () => 'A board can have 1,000 labels at most.',
  'notes-too-long': () =>
    'The description and the script together would be over the limit of 1,000,000 characters.',
  'text-too-long': (p: { what: string; limit: number }) =>
    `The ${p.what} is over the limit of ${formatCount(p.limit)} characters.`,
  'paste-off-board': () => 'No cell of the pattern would be on the board.',
  'paste-states': (p: { rule: string }) =>
    `The pattern has cell states that the rule ${p.rule} lacks. Open it instead.`,
  'stored-damaged': () => 'The stored pattern is damaged.',
  'stored-newer': () => 'The stored pattern comes from a newer version of Life Workbench.',
  'link-damaged': () => 'The link is damaged. Perhaps it was cut short on its way here.',
  'link-newer': () => 'The link comes from a newer version of Life Workbench.',
  'link-too-large': () => 'The link holds more than the limit of 256 MB.',
  'gif-too-large': (p: { frame: number }) =>
    `The GIF passes the limit of 256 MB at frame ${p.frame}. Ask for fewer frames or a smaller size.`,
  'svg-too-large': (p: { limit: number }) =>
    `The picture needs more than the limit of ${formatCount(p.limit)} shapes for an SVG. Export a PNG, or a smaller size or area.`,
};
