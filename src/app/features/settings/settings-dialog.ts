import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAX_THREADS, MEGABYTE } from '../../../life/common/limits';
import { Simulation } from '../../board/simulation';
import { CommandForm } from '../../board/command-form';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { Cores } from '../../core/cores';
import { parsed, wholeNumber } from '../../core/parsing';
import { Settings } from '../../core/settings/settings';
import { ENGINE_MEGABYTES } from '../../core/settings/settings-format';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, MatCheckbox],
  template: `
    <lw-dialog
      heading="Settings"
      confirm="Apply"
      [problem]="megabytes().problem || threads().problem || form.refusal()"
      (confirmed)="apply()"
    >
      @for (option of options; track option.key) {
        <div>
          <mat-checkbox
            [checked]="option.value"
            [aria-describedby]="option.key"
            (change)="option.value = $event.checked"
            >{{ option.label }}</mat-checkbox
          >
          <p class="quiet" [id]="option.key">{{ option.about }}</p>
        </div>
      }
      <lw-field
        label="Engine memory in MB"
        hint="All tabs share it. A lower limit costs time on large patterns, and never changes a result."
        [numeric]="true"
        [(value)]="memory"
      />
      <lw-field
        label="Threads"
        [hint]="
          cores.isIsolated
            ? 'For large boards. Leave it empty to follow the ' +
              cores.count +
              ' cores of this device.'
            : 'This page can use only one. Help, About says why.'
        "
        [numeric]="true"
        [(value)]="threadsText"
      />
    </lw-dialog>
  `,
  styles: `
    p {
      margin: -6px 0 0 34px;
    }
    mat-checkbox {
      margin: -8px 0 0 -10px;
    }
    lw-field {
      padding-top: 8px;
    }
  `,
})
export default class SettingsDialog {
  private readonly settings = inject(Settings);
  private readonly simulation = inject(Simulation);
  protected readonly cores = inject(Cores);
  protected readonly form = new CommandForm();
  private readonly initial = {
    reduceFlashing: this.settings.reduceFlashing(),
    singleKeys: this.settings.get('singleKeys'),
    gollyKeys: this.settings.get('gollyKeys'),
  };
  protected readonly options = (
    [
      [
        'reduceFlashing',
        'Reduce flashing',
        'Keeps the picture under three flashes a second, at any speed.',
      ],
      ['singleKeys', 'Single-key shortcuts', 'Space, letters and symbols run commands.'],
      [
        'gollyKeys',
        'Golly keys',
        'Enter starts and Space steps. Shift+Enter toggles the cursor’s cell.',
      ],
    ] as const
  ).map(([key, label, about]) => ({ key, label, about, value: this.initial[key] }));
  protected readonly memory = signal(String(this.settings.get('engineMegabytes')));
  protected readonly megabytes = computed(() =>
    parsed(() =>
      wholeNumber(this.memory(), 'engine memory', ENGINE_MEGABYTES.least, ENGINE_MEGABYTES.most),
    ),
  );
  protected readonly threadsText = signal(String(this.settings.get('threads') ?? ''));
  protected readonly threads = computed(() => {
    const text = this.threadsText().trim();
    return parsed(() => (text ? wholeNumber(text, 'number of threads', 1, MAX_THREADS) : null));
  });

  protected async apply(): Promise<void> {
    const { value } = this.megabytes();
    if (!value || this.threads().problem) return;
    // A limit that the present board does not fit is refused before it is stored.
    const options = { ...this.simulation.options(), maxBytes: value * MEGABYTE };
    if (!(await this.form.submit({ type: 'configure', options }))) return;
    const changed = this.options.filter((option) => option.value !== this.initial[option.key]);
    this.settings.change({
      engineMegabytes: value,
      threads: this.threads().value ?? null,
      ...Object.fromEntries(changed.map((option) => [option.key, option.value])),
    });
  }
}
