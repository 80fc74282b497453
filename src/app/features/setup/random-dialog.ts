import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injectable,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { LIMITS } from '../../../life/common/limits';
import { quote } from '../../../life/errors/life-error';
import { isFiniteBoard } from '../../../life/rules/edges';
import type { SymmetryName } from '../../../life/search/symmetries';
import { SYMMETRY_OPTIONS } from '../../../life/view/symmetry-words';
import type { Soup } from '../../../workers/protocol/session-api';
import { Simulation } from '../../board/simulation';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { FieldError, parsed, wholeNumber } from '../../core/parsing';

const THIRD = '33.3';
const HALF = '50';
const randomSeed = (): string => String(Math.floor(Math.random() * 1_000_000));

/** Reads a percentage, or a fraction such as 1/3. */
function readDensity(typed: string): number {
  const text = typed.replace('%', '').replace(',', '.').trim();
  const [, part, whole = '100'] = /^(\d*\.?\d+)(?:\s*\/\s*(\d+))?$/.exec(text) ?? [];
  const density = text === THIRD ? 1 / 3 : Number(part) / Number(whole);
  if (density <= 1) return density;
  throw new FieldError(
    `The density must be a fraction such as 1/3 or a number from 0 to 100, not ${quote(text, 20)}.`,
  );
}

/** What was last asked for, so that the dialog opens with it. */
@Injectable({ providedIn: 'root' })
class LastFill {
  readonly percent = signal(THIRD);
  readonly side = signal('256');
  readonly symmetry = signal<SymmetryName>('C1');
  /** Only offered, since most people want other cells each time. */
  seed = '';
}

/** Fills the board, or the selection, at random. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, MatButton, Select],
  template: `
    <lw-dialog
      [heading]="selection ? 'Fill the selection' : 'Random fill'"
      confirm="Fill"
      [problem]="soup().problem"
      (confirmed)="fill()"
    >
      <div class="row">
        <lw-field label="Density in %" [(value)]="last.percent" />
        @for (share of shares; track share.label) {
          <button
            type="button"
            class="choice"
            [attr.aria-pressed]="last.percent() === share.percent"
            (click)="last.percent.set(share.percent)"
          >
            {{ share.label }}
          </button>
        }
      </div>
      <input
        #slider
        type="range"
        min="0"
        max="100"
        aria-label="Density"
        [value]="100 * (soup().value?.density ?? 0)"
        (input)="last.percent.set(slider.value)"
      />
      <div class="row">
        <lw-field label="Seed" [numeric]="true" [(value)]="seed" />
        <button matButton type="button" (click)="seed.set(randomSeed())">Another seed</button>
        @if (last.seed) {
          <button matButton type="button" (click)="seed.set(last.seed)">
            Last seed, {{ last.seed }}
          </button>
        }
      </div>
      @if (endless) {
        <lw-field label="Side of the area to fill" [numeric]="true" [(value)]="last.side" />
      }
      <lw-select label="Symmetry" [options]="symmetries" [(value)]="last.symmetry" />
      <p class="quiet">
        The same seed, density, size and symmetry always give the same cells.
        @if (last.symmetry() !== 'C1') {
          Only as much is filled as can have this symmetry.
        }
      </p>
    </lw-dialog>
  `,
})
export default class RandomDialog {
  protected readonly selection = inject(MAT_DIALOG_DATA) === 'fill';
  private readonly simulation = inject(Simulation);
  private readonly dialog = inject(MatDialogRef);
  private readonly edges = this.simulation.ruleAndEdges().edges;
  protected readonly last = inject(LastFill);
  protected readonly endless = !this.selection && !isFiniteBoard(this.edges);
  protected readonly shares = [
    { label: 'A third', percent: THIRD },
    { label: 'A half', percent: HALF },
  ];
  protected readonly symmetries = SYMMETRY_OPTIONS;
  protected readonly randomSeed = randomSeed;
  protected readonly seed = signal(randomSeed());
  protected readonly soup = computed(() => parsed(() => this.read()));

  /** A large fill takes a while, and its progress shows on the board, so the dialog closes at once. */
  protected fill(): void {
    const soup = this.soup().value;
    if (!soup) return;
    this.last.seed = String(soup.seed);
    void this.simulation.execute({ type: this.selection ? 'fill' : 'random', ...soup });
    this.dialog.close();
  }

  private read(): Soup & { side: number } {
    const maxSide = Math.sqrt(LIMITS.selectionArea);
    return {
      density: readDensity(this.last.percent()),
      side: this.endless ? wholeNumber(this.last.side(), 'side', 1, maxSide) : 0,
      symmetry: this.last.symmetry(),
      seed: wholeNumber(this.seed(), 'seed', 0, 2 ** 32 - 1),
    };
  }
}
