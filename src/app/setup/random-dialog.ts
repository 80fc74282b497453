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
import { LIMITS } from '../../life/common/limits';
import { quote, LifeError } from '../../life/errors/life-error';
import { centredOn, ORIGIN, type Rect } from '../../life/patterns/geometry';
import { isFiniteBoard } from '../../life/rules/edges';
import type { Soup } from '../../life/session/commands-api';
import { SimulationService } from '../simulation/simulation-service';
import { DialogFrame } from '../ui/dialog-frame';
import { Field } from '../ui/field';
import { parsed, wholeNumber } from '../ui/parsing';

const THIRD = '33.3';
const HALF = '50';
const randomSeed = (): string => String(Math.floor(Math.random() * 1_000_000));

/** What was last asked for, so that the dialog opens with it. */
@Injectable({ providedIn: 'root' })
class LastFill {
  readonly percent = signal(THIRD);
  readonly side = signal('256');
  /** Only offered, since most people want other cells each time. */
  seed = '';
}

/** Fills the board, or the selection that it is given, at random. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, MatButton],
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
        [value]="last.percent()"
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
      <p class="quiet">The same seed, density and size always give the same cells.</p>
    </lw-dialog>
  `,
})
export class RandomDialog {
  protected readonly selection = inject<Rect | null>(MAT_DIALOG_DATA);
  private readonly simulation = inject(SimulationService);
  private readonly dialog = inject(MatDialogRef);
  private readonly edges = this.simulation.ruleAndEdges().edges;
  protected readonly last = inject(LastFill);
  protected readonly endless = !this.selection && !isFiniteBoard(this.edges);
  protected readonly shares = [
    { label: 'A third', percent: THIRD },
    { label: 'A half', percent: HALF },
  ];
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

  private read(): Soup {
    const text = this.last.percent().replace('%', '').replace(',', '.').trim();
    if (!/^\d*\.?\d+$/.test(text) || Number(text) > 100) {
      throw new LifeError(`The density must be a number from 0 to 100, not ${quote(text, 20)}.`);
    }
    const side = this.endless
      ? wholeNumber(this.last.side(), 'side', 1, Math.sqrt(LIMITS.selectionArea))
      : 0;
    const size = {
      width: BigInt(this.edges.width || side),
      height: BigInt(this.edges.height || side),
    };
    return {
      area: this.selection ?? centredOn(ORIGIN, size),
      density: text === THIRD ? 1 / 3 : Number(text) / 100,
      seed: wholeNumber(this.seed(), 'seed', 0, 2 ** 32 - 1),
    };
  }
}
