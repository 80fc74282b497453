import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { formatRulestring } from '../../../life/rules/rule-and-edges';
import { Simulation } from '../../board/simulation';
import { describeBoard } from '../../../life/view/words';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dl>
      @for (fact of facts(); track fact[0]) {
        <dt class="quiet">{{ fact[0] }}</dt>
        <dd>{{ fact[1] }}</dd>
      }
    </dl>
  `,
  styles: `
    dl {
      margin: 0;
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

  protected readonly facts = computed(() => {
    const status = this.status();
    if (!status) return [];
    const { name, author, comments } = status.info;
    return [
      ['Name', name || 'Unnamed'],
      ['Author', author],
      ['Comments', comments.join('\n')],
      ['Rule', formatRulestring(status)],
      ['Board', describeBoard(status.edges)],
      ['Generation', String(status.generation)],
      ['Population', String(status.population)],
    ].filter(([, value]) => value);
  });
}
