import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** Those that do not apply are left out. */
export type Facts = Record<string, string | 0 | false | null | undefined>;

@Component({
  selector: 'lw-facts',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dl>
      @for (fact of known(); track fact[0]) {
        <dt>{{ fact[0] }}</dt>
        <dd>{{ fact[1] }}</dd>
      }
    </dl>
  `,
  styles: `
    dl {
      display: grid;
      grid-template-columns: 7.5em minmax(0, 1fr);
      margin: 0;
    }
    dt,
    dd {
      margin: 0;
      padding: 8px 0;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    dt {
      color: var(--mat-sys-on-surface-variant);
    }
    dd {
      overflow-wrap: anywhere;
    }
  `,
})
export class FactList {
  readonly of = input.required<Facts>();
  protected readonly known = computed(() => Object.entries(this.of()).filter(([, value]) => value));
}
