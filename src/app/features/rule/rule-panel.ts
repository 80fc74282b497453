import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatIcon } from '@angular/material/icon';
import { nameAt } from '../../../life/host/file-name';
import { formatEdges, parseEdges } from '../../../life/rules/edges';
import { parseNotation } from '../../../life/rules/notation';
import { isRuleName } from '../../../life/rules/parse-rule';
import type { RuleOutline } from '../../../life/rules/rule';
import { FileOpener } from '../../board/file-opener';
import { Simulation } from '../../board/simulation';
import { HostSettings } from '../../core/host-settings';
import { problemOf } from '../../core/notices';
import { FieldError, parsed } from '../../core/parsing';
import { Field } from '../../ui/field';
import { chooseFiles } from '../../ui/files';
import { CountList } from './count-list';
import { PRESETS } from './presets';

/** A click takes effect at once, with the board in view. What is typed waits for Apply. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountList, Field, MatButton, MatCheckbox, MatIcon, MatIconButton],
  host: { class: 'stack' },
  templateUrl: './rule-panel.html',
  styles: `
    :host.stack.stack.stack {
      gap: 12px;
    }
    .entry {
      display: grid;
      grid-template-columns: 1fr auto;
      align-items: center;
      gap: 12px;
    }
    p {
      margin: 4px 0 0;
      font: var(--mat-sys-body-small);
      overflow-wrap: anywhere;
    }
    :host h3 {
      margin: 0 0 6px;
    }
    .choices {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    .file {
      display: flex;
      align-items: center;
      overflow-wrap: anywhere;
    }
  `,
})
export default class RulePanel {
  private readonly simulation = inject(Simulation);
  private readonly opener = inject(FileOpener);
  protected readonly presets = PRESETS;
  protected readonly lists = ['birth', 'survival'] as const;
  protected readonly present = computed(() => this.simulation.ruleAndEdges().rule, {
    equal: (a, b) => a.id === b.id,
  });
  protected readonly text = linkedSignal(() => this.present().name);
  protected readonly refusal = linkedSignal({ source: this.present, computation: () => '' });
  protected readonly ownFiles = signal<readonly string[]>([]);
  private readonly hostRules = inject(HostSettings).rules;
  protected readonly files = computed(() => [
    ...new Set([...this.hostRules().map(nameAt), ...this.ownFiles()]),
  ]);

  private readonly typed = computed(() => parsed(() => this.read(this.text())));
  protected readonly problem = computed(() => this.refusal() || this.typed().problem);
  protected readonly hint = computed(() => {
    const name = this.typed().value?.name;
    return name ? `Canonical form: ${name}` : 'The name of a rule table.';
  });
  /** The boxes keep to the last valid rule while the text is being typed. */
  private readonly shown = linkedSignal<RuleOutline | null | undefined, RuleOutline | null>({
    source: () => this.typed().value,
    computation: (rule, before) => (rule === undefined ? (before?.value ?? null) : rule),
  });
  protected readonly hasHistory = computed(() => this.shown()?.kind === 'history');
  protected readonly editable = computed(() => {
    const shown = this.shown();
    const rule = shown?.kind === 'history' ? shown.base : shown;
    return rule?.kind === 'life-like' && !/^(MAP|W)/.test(rule.name) ? rule : null;
  });

  constructor() {
    void this.listFiles();
    this.opener.opened$.pipe(takeUntilDestroyed()).subscribe(() => this.listFiles());
  }

  protected async choose(rule: string): Promise<void> {
    this.text.set(rule);
    this.refusal.set(problemOf(await this.simulation.attempt({ type: 'set-rule', rule })));
  }

  protected apply(): void {
    const name = this.text().split(':')[0].trim();
    const { value, problem } = this.typed();
    // A name that looks like a faulty spelling may still be that of a rule file.
    if (!problem || (name === this.text().trim() && isRuleName(name)))
      void this.choose(value?.name ?? name);
  }

  protected async addFiles(): Promise<void> {
    await this.opener.open(await chooseFiles(true));
  }

  protected async forget(name: string): Promise<void> {
    await this.simulation.execute({ type: 'forget-rule', name });
    await this.listFiles();
  }

  private async listFiles(): Promise<void> {
    this.ownFiles.set((await this.simulation.query({ type: 'rules' })) ?? []);
  }

  /** Null for a table's name, which only the session can look up. */
  private read(text: string): RuleOutline | null {
    if (text === this.present().name) return this.present();
    // Spaces are safe to drop here, unlike in a file, since the canonical form is on show.
    const [name, suffix] = text.replace(/\s/g, '').split(':');
    const rule = parseNotation(name);
    if (
      suffix !== undefined &&
      formatEdges(parseEdges(suffix)) !== formatEdges(this.simulation.ruleAndEdges().edges)
    ) {
      throw new FieldError(
        'The part after the colon gives the edges. Leave it out here, and use Board, Edges.',
      );
    }
    return rule;
  }
}
