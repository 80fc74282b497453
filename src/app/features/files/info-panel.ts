import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Label } from '../../../life/notes/notes';
import { MAX_ZOOM, MIN_ZOOM } from '../../../life/view/camera';
import { CameraStore } from '../../board/camera-store';
import { BoardNotes } from '../../board/notes';
import { Actions } from '../../core/actions/actions';
import { formatRulestring } from '../../../life/rules/rule-and-edges';
import { Simulation } from '../../board/simulation';
import { describeBoard } from '../../../life/view/words';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton],
  template: `
    <dl>
      @for (fact of facts(); track fact[0]) {
        <dt class="quiet">{{ fact[0] }}</dt>
        <dd>{{ fact[1] }}</dd>
      }
    </dl>
    @if (edit) {
      <button matButton="tonal" (click)="edit.run()">Edit notes</button>
    }
    @if (labels().length) {
      <h3 class="quiet">Labels</h3>
      <ul>
        @for (label of labels(); track $index) {
          <li>
            <button matButton (click)="show(label)">{{ label.text.trim() || '(blank)' }}</button>
          </li>
        }
      </ul>
    }
  `,
  styles: `
    dl {
      margin: 0;
    }
    h3 {
      margin: 20px 0 0;
    }
    ul {
      margin: 0 -12px;
      padding: 0;
      list-style: none;
    }
    li button {
      height: auto;
      min-height: 40px;
      min-width: 40px;
      overflow-wrap: anywhere;
      text-align: start;
      --mat-button-text-touch-target-display: none;
    }
    dd {
      margin: 2px 0 16px;
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }
  `,
})
export default class InfoPanel {
  private readonly status = inject(Simulation).status;
  private readonly notes = inject(BoardNotes).notes;
  protected readonly labels = inject(BoardNotes).labels;
  private readonly camera = inject(CameraStore);
  protected readonly edit = inject(Actions).get('notes');

  protected readonly facts = computed(() => {
    const status = this.status();
    if (!status) return [];
    const { name, author, description } = this.notes();
    return [
      ['Name', name || 'Unnamed'],
      ['Author', author],
      ['Description', description],
      ['Rule', formatRulestring(status)],
      ['Board', describeBoard(status.edges)],
      ['Generation', String(status.generation)],
      ['Population', String(status.population)],
    ].filter(([, value]) => value);
  });

  protected show({ x, y, zoom }: Label): void {
    this.camera.goTo({
      x,
      y,
      dx: 0.5,
      dy: 0.5,
      zoom: Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, Math.log2(zoom))),
    });
  }
}
