import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { inkOn, paletteUnder } from '../../life/view/colours';
import { LINE_HEIGHT, placeLabels } from '../../life/view/labels';
import { Appearance } from '../core/settings/appearance';
import { CameraStore } from './camera-store';
import { stepOf } from './cursor-keys';
import { Editing } from './editing';
import { BoardNotes } from './notes';
import { Pointing } from './pointing';
import { Simulation } from './simulation';

/** The labels, over the canvas. They are buttons for the Label tool, and let other tools through. */
@Component({
  selector: 'lw-labels',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '[style.--paper]': 'paper()',
    '[style.color]': 'inkOn(paper())',
    '[style.line-height]': 'lineHeight',
  },
  template: `
    @for (label of placed(); track label.index) {
      <div
        data-testid="label"
        [style.font-size.px]="label.size"
        [style.transform]="label.transform"
      >
        @if (isEditable()) {
          <button
            aria-describedby="label-help"
            [attr.data-label]="label.index"
            [textContent]="label.text"
            (click)="$event.detail === 0 && notes.wanted$.next(notes.keyOf(label.index))"
            (keydown)="keydown($event, label.index)"
            (focus)="show(label.index)"
          ></button>
        } @else {
          <span [textContent]="label.text"></span>
        }
      </div>
    }
    <p id="label-help" hidden>Label. Arrow keys move it, Enter edits it, and Delete removes it.</p>
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      overflow: clip;
      font-weight: 500;
      pointer-events: none;
    }
    div {
      position: absolute;
    }
    span,
    button {
      display: block;
      padding: 4px 8px;
      font: inherit;
      text-align: center;
      white-space: pre;
    }
    span {
      text-shadow:
        1px 1px 1px var(--paper),
        -1px 1px 1px var(--paper),
        1px -1px 1px var(--paper),
        -1px -1px 1px var(--paper),
        0 0 3px var(--paper),
        0 0 3px var(--paper),
        0 0 4px var(--paper);
    }
    button {
      min-width: 24px;
      min-height: 26px;
      border: 1px dashed var(--mat-sys-primary);
      border-radius: 6px;
      outline-offset: 2px;
      background: var(--paper);
      color: inherit;
      cursor: move;
      pointer-events: auto;
    }
  `,
})
export class Labels {
  protected readonly notes = inject(BoardNotes);
  private readonly simulation = inject(Simulation);
  private readonly camera = inject(CameraStore);
  private readonly editing = inject(Editing);
  private readonly pointing = inject(Pointing);
  private readonly palette = inject(Appearance).palette;
  protected readonly inkOn = inkOn;
  protected readonly lineHeight = LINE_HEIGHT;
  protected readonly paper = computed(
    () => paletteUnder(this.simulation.ruleAndEdges().rule, this.palette()).dead,
  );
  protected readonly isEditable = computed(
    () => this.editing.tool() === 'label' && !this.editing.pasting(),
  );

  protected readonly placed = computed(() => {
    const view = this.camera.view();
    const { pixelRatio } = view;
    const dragged = this.notes.dragged();
    const labels = this.notes
      .labels()
      .map((label, index) => (index === dragged?.index ? { ...label, ...dragged.to } : label));
    return placeLabels(view, labels).map(({ index, x, y, fontSize, lines }) => ({
      index,
      text: lines.join('\n'),
      size: fontSize / pixelRatio,
      transform: `translate(${x / pixelRatio}px, ${y / pixelRatio}px) translate(-50%, -50%)`,
    }));
  });

  protected async keydown(event: KeyboardEvent, index: number): Promise<void> {
    const label = this.notes.keyOf(index);
    const by = stepOf(event);
    if (by) {
      event.preventDefault();
      await this.simulation.execute({ type: 'move-label', label, by });
      this.show(index);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      event.preventDefault();
      this.pointing.focusBoard();
      await this.simulation.execute({ type: 'edit-label', label, text: '' });
    }
  }

  protected show(index: number): void {
    const label = this.notes.labels().at(index);
    if (label) this.camera.reveal(label);
  }
}
