import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
} from '@angular/core';
import { inkOn, paletteUnder, stateColour } from '../../../life/view/colours';
import { stateName } from '../../../life/view/words';
import { Editing } from '../../board/editing';
import { Simulation } from '../../board/simulation';
import { ActionButton } from '../../core/actions/action-button';
import { Appearance } from '../../core/settings/appearance';

/** By place in a block of 3 × 3 cells. */
const ARROWS = ' ↑ ← → ↓ ';

/** The rule's states in their colours. One is chosen to draw in. */
@Component({
  selector: 'lw-state-palette',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton],
  host: { class: 'floating' },
  template: `
    <lw-action of="tool-pick" />
    <div role="radiogroup" aria-label="State to draw in">
      @for (each of states(); track $index) {
        <label
          [title]="$index + ': ' + each.name"
          [style.background]="each.colour"
          [style.color]="each.ink"
        >
          <input
            type="radio"
            name="state"
            [attr.aria-label]="$index + ': ' + each.name"
            [checked]="editing.state() === $index"
            (click)="editing.drawIn($index)"
          />
          <span aria-hidden="true">{{ each.arrow ?? $index }}</span>
        </label>
      }
    </div>
    <span class="name" data-testid="state">{{ states()[editing.state()].name }}</span>
  `,
  styles: `
    :host {
      box-sizing: border-box;
      max-width: min(100%, 780px);
      border-radius: 21px;
      padding: 0 4px;
    }
    div {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
      overflow-y: auto;
      box-sizing: border-box;
      // Half of a further row shows that there are more.
      max-height: 90px;
      padding: 7px 5px;
      scrollbar-width: thin;
    }
    label {
      position: relative;
      display: grid;
      flex: none;
      place-items: center;
      width: 28px;
      height: 28px;
      border-radius: 6px;
      box-shadow: inset 0 0 0 1px var(--mat-sys-outline);
      font: var(--mat-sys-label-medium);
    }
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      margin: 0;
      border-radius: 6px;
      outline-offset: 2px;
      appearance: none;
      cursor: pointer;
    }
    input:checked {
      outline: 2px solid var(--mat-sys-primary);
    }
    input:focus-visible {
      outline: 3px solid var(--mat-sys-on-surface);
    }
    // A fixed width keeps the swatches still under the pointer.
    .name {
      flex: none;
      overflow: hidden;
      width: min(9em, 26vw);
      max-height: 32px;
      padding: 0 8px;
      font: var(--mat-sys-body-small);
    }
    @media (max-width: 599px) {
      div {
        max-height: 56px;
      }
      .name {
        width: 4.5em;
        padding: 0 2px;
      }
    }
    // Beside a panel on a phone, the swatches need all the room.
    @container (max-width: 300px) {
      .name {
        display: none;
      }
    }
  `,
})
export class StatePalette {
  protected readonly editing = inject(Editing);
  private readonly ruleAndEdges = inject(Simulation).ruleAndEdges;
  private readonly theme = inject(Appearance).palette;

  protected readonly states = computed(() => {
    const { rule } = this.ruleAndEdges();
    const palette = paletteUnder(rule, this.theme());
    return Array.from({ length: rule.states }, (_, state) => {
      const colour = stateColour(rule, palette, state);
      const heading = rule.kind === 'table' ? rule.headings?.[state] : undefined;
      const arrow = heading && ARROWS[4 + 3 * heading.dy + heading.dx];
      return { name: stateName(rule, state), arrow, colour, ink: inkOn(colour) };
    });
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      const swatch = host.querySelectorAll('label').item(this.editing.state());
      swatch?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }
}
