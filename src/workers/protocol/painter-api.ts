import type { Point, Rect } from '../../life/patterns/geometry';
import type { Commands } from '../../life/session/api';
import type { Look, Picture } from '../../life/view/picture';

export interface Drag {
  readonly area: Rect;
  readonly by: Point;
}

export interface PainterApi {
  attach(canvas: OffscreenCanvas): void;
  /** Frees the canvas of a board that is no longer on show, and forgets that board. */
  detach(): void;
  setLook(look: Look): void;
  /** Paints the picture that shows the commands up to `sequence`, and hands back the last buffer. */
  show(picture: Picture, sequence: number): ArrayBuffer | undefined;
  /** Paints a guess at a `draw` command at once, until a picture with its `sequence` comes. */
  echo(draw: Commands['draw'], sequence: number): void;
  /** Shows a line or rectangle while it is dragged. */
  preview(cells: readonly Point[]): void;
  /** Shows where the cells of a selection would land while it is dragged. */
  previewDrag(drag: Drag | null): void;
}
