import { computed, signal } from '@angular/core';
import { LIMITS } from '../../../life/common/limits';
import { isUnbounded, makeEdges, UNBOUNDED, type Edges } from '../../../life/rules/edges';
import { parsed, wholeNumber } from '../../core/parsing';
import type { Shape } from './edge-picture';

const DEFAULT_SIDE = 100;

/** What the board dialog holds, as typed, and the edges that it comes to. */
export class BoardForm {
  readonly shape = signal<Shape>('torus');
  readonly width = signal('');
  readonly height = signal('');
  readonly shiftX = signal('0');
  readonly shiftY = signal('0');
  readonly reversedSides = signal(false);
  readonly kleinShift = signal(false);
  readonly edges = computed(() => parsed(() => this.read()));

  constructor(edges: Edges) {
    const sideText = (size: number): string =>
      isUnbounded(edges) ? String(DEFAULT_SIDE) : size ? String(size) : '∞';
    this.shape.set(isUnbounded(edges) ? 'unbounded' : edges.kind);
    this.width.set(sideText(edges.width));
    this.height.set(sideText(edges.height));
    this.reversedSides.set(edges.reversedSides);
    this.kleinShift.set(edges.kind === 'klein' && edges.shiftX + edges.shiftY > 0);
    if (edges.kind !== 'torus') return;
    this.shiftX.set(String(edges.shiftX));
    this.shiftY.set(String(edges.shiftY));
  }

  setSize(width: number | string, height: number | string): void {
    this.width.set(String(width));
    this.height.set(String(height));
  }

  private read(): Edges {
    const kind = this.shape();
    if (kind === 'unbounded') return UNBOUNDED;
    const side = (text: string, name: string): number =>
      /^\s*(∞|inf\w*)\s*$/i.test(text) ? 0 : wholeNumber(text, name, 1, LIMITS.boardCells);
    const width = side(this.width(), 'width');
    const size = { kind, width, height: kind === 'sphere' ? width : side(this.height(), 'height') };
    if (kind === 'klein') {
      const reversedSides = this.reversedSides();
      return makeEdges({
        ...size,
        reversedSides,
        [reversedSides ? 'shiftY' : 'shiftX']: Number(this.kleinShift()),
      });
    }
    if (kind !== 'torus') return makeEdges(size);
    const [shiftX, shiftY] = [this.shiftX(), this.shiftY()].map((text) =>
      wholeNumber(text.replace('+', '') || '0', 'shift', -LIMITS.boardCells, LIMITS.boardCells),
    );
    return makeEdges({ ...size, shiftX, shiftY });
  }
}
