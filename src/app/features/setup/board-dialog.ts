import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { Simulation } from '../../board/simulation';
import { emptyBoard, Tabs } from '../../board/tabs';
import { CommandForm } from '../../board/command-form';
import { DialogFrame } from '../../ui/dialog-frame';
import { Dialogs } from '../../core/dialogs';
import { Field } from '../../ui/field';
import { describeError } from '../../../life/errors/messages';
import { plural } from '../../../life/view/words';
import { BoardForm } from './board-form';
import { EdgePicture, type Shape } from './edge-picture';

const SHAPES: readonly { id: Shape; label: string; about: string }[] = [
  { id: 'dead', label: 'Dead', about: 'Everything beyond the edges stays dead.' },
  {
    id: 'torus',
    label: 'Torus',
    about: 'The edges wrap: what leaves on one side comes back on the other.',
  },
  {
    id: 'unbounded',
    label: 'Unbounded',
    about: 'A plane without edges, as most published patterns need.',
  },
  {
    id: 'klein',
    label: 'Klein bottle',
    about: 'The edges wrap, and one pair is joined in reverse.',
  },
  {
    id: 'cross',
    label: 'Cross-surface',
    about: 'The edges wrap, and both pairs are joined in reverse.',
  },
  {
    id: 'sphere',
    label: 'Sphere',
    about: 'The top joins the left, and the right joins the bottom. It is square.',
  },
];

/** The slider's stops. Larger boards are typed. */
const SIDES = [
  1, 2, 3, 5, 8, 10, 15, 20, 25, 30, 40, 50, 64, 80, 100, 128, 200, 256, 500, 1024, 2048, 4096,
  8192,
];

/** Asks for a board's size and edges: for a new board, or to change this one. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, EdgePicture, Field, MatCheckbox],
  templateUrl: './board-dialog.html',
  styles: `
    .shapes {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 8px;
    }
    .shapes button {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 4px;
      padding: 8px 2px;
    }
    .shapes button:disabled {
      background: none;
      opacity: 0.38;
      cursor: default;
    }
  `,
})
export default class BoardDialog {
  protected readonly purpose = inject<'new' | 'size' | 'edges'>(MAT_DIALOG_DATA);
  private readonly dialogs = inject(Dialogs);
  private readonly dialog = inject(MatDialogRef);
  private readonly tabs = inject(Tabs);
  private readonly present = inject(Simulation).ruleAndEdges();
  protected inNewTab = false;
  protected readonly board = new BoardForm(this.present.edges);
  protected readonly wasUnbounded = this.board.shape() === 'unbounded';
  protected readonly form = new CommandForm();
  protected readonly heading = { new: 'New board', size: 'Board size', edges: 'Edges' }[
    this.purpose
  ];
  protected readonly shapes = SHAPES;
  protected readonly barred: readonly Shape[] =
    this.present.rule.kind === 'ltl' ? ['klein', 'cross', 'sphere'] : [];
  protected readonly whyBarred = describeError({ code: 'ltl-edges' });
  protected readonly sides = SIDES;
  protected readonly presets = [
    [10, 10],
    [25, 25],
    [50, 50],
    [100, 100],
    [50, 80],
  ];
  protected readonly about = computed(
    () => SHAPES.find(({ id }) => id === this.board.shape())?.about,
  );
  protected readonly stop = computed(() =>
    SIDES.findLastIndex((side) => side <= (Number(this.board.width()) || 1)),
  );

  constructor() {
    // The Size dialog has no choice of edges, and a size makes the plane a torus.
    if (this.purpose === 'size' && this.wasUnbounded) this.board.shape.set('torus');
  }

  protected hasSize([width, height]: number[]): boolean {
    const edges = this.board.edges().value;
    return edges?.width === width && edges.height === height;
  }

  protected async apply(): Promise<void> {
    const edges = this.board.edges().value;
    if (!edges) return;
    if (this.inNewTab) {
      this.dialog.close();
      return void this.tabs.open(emptyBoard({ rule: this.present.rule, edges }));
    }
    const command =
      this.purpose === 'new'
        ? ({ type: 'new', edges } as const)
        : ({ type: 'set-edges', edges, mayCut: false } as const);
    const cut = (await this.form.submit(command))?.cut;
    if (!cut) return;
    const text = `${plural(cut, 'live cell')} would be outside the new board. Undo can bring the old board back.`;
    if (
      await this.dialogs.confirm({
        heading: 'Cut live cells off?',
        text,
        confirm: 'Cut and resize',
      })
    ) {
      await this.form.submit({ type: 'set-edges', edges, mayCut: true });
    }
  }
}
