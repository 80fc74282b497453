import { clamp } from '../common/integers';
import type { Point } from '../patterns/geometry';
import { boardRect } from '../rules/edges';
import type { Handover } from './api';
import type { BoardDocument } from './document';

export function moveCursor(document: BoardDocument, to: Point): void {
  const { x, y, width, height } = boardRect(document.live.ruleAndEdges.edges);
  document.cursor = { x: clamp(to.x, x, x + width - 1n), y: clamp(to.y, y, y + height - 1n) };
}

export function takeOver(document: BoardDocument, handover?: Handover): void {
  const hovered = document.ghost && handover?.hovered;
  moveCursor(document, hovered ?? handover?.cursor ?? document.cursor);
}
