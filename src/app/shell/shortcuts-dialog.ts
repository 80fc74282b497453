import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Actions } from '../core/actions/actions';
import { keyLabel } from '../core/actions/keys';
import { Settings } from '../core/settings/settings';
import { DialogFrame } from '../ui/dialog-frame';

interface Section {
  readonly title: string;
  readonly rows: readonly { label: string; key: string }[];
}

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame],
  template: `
    <lw-dialog heading="Keyboard shortcuts" [readOnly]="true">
      <div class="columns">
        @for (section of sections; track section.title) {
          <section>
            <h3>{{ section.title }}</h3>
            <dl>
              @for (row of section.rows; track row.label) {
                <div>
                  <dt>{{ row.label }}</dt>
                  <dd>
                    <kbd>{{ row.key }}</kbd>
                  </dd>
                </div>
              }
            </dl>
          </section>
        }
      </div>
      <p class="quiet">File, Settings switches single-key shortcuts off, or Golly’s keys on.</p>
    </lw-dialog>
  `,
  styles: `
    .columns {
      columns: 230px;
      column-gap: 32px;
    }
    section {
      break-inside: avoid;
    }
    h3 {
      margin-top: 0;
    }
    dl {
      margin: 14px 0 0;
      padding-bottom: 16px;
    }
    dl div {
      display: flex;
      justify-content: space-between;
      gap: 8px;
      padding: 2px 0;
    }
    dd {
      margin: 0;
    }
  `,
})
export default class ShortcutsDialog {
  private readonly actions = inject(Actions);
  private readonly enter = inject(Settings).get('gollyKeys') ? 'Shift+Enter' : 'Enter';
  private readonly onBoard: Section = {
    title: 'On the board',
    rows: [
      ['Move the cursor', 'Arrows'],
      ['Move by ten cells', 'Mod+Arrows'],
      ['Toggle the cell', this.enter],
      ['Select', 'Shift+Arrows'],
      ['Nudge the selection', 'Arrows'],
      ['Draw a shape across it', this.enter],
      ['Place what is pasted', 'Enter'],
    ].map(([label, key]) => ({ label, key: keyLabel(key) })),
  };
  private readonly byPointer: Section = {
    title: 'With a pointer',
    rows: [
      { label: 'Use the tool', key: 'Left button' },
      { label: 'Pan', key: 'Right button' },
      { label: 'Zoom', key: 'Wheel' },
      { label: 'Pan and zoom', key: 'Two fingers' },
    ],
  };
  protected readonly sections = [this.onBoard, ...this.sectionsOfActions(), this.byPointer];

  private sectionsOfActions(): Section[] {
    const sections = new Map<string, Section['rows']>();
    for (const { action, path } of this.actions.listings()) {
      const [key] = this.actions.keysOf(action);
      const title = path[path.length - 1];
      if (key)
        sections.set(title, [
          ...(sections.get(title) ?? []),
          { label: action.label.replace('…', ''), key: keyLabel(key) },
        ]);
    }
    return [...sections].map(([title, rows]) => ({ title, rows }));
  }
}
