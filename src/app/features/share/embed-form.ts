import {
  ChangeDetectionStrategy,
  Component,
  computed,
  CUSTOM_ELEMENTS_SCHEMA,
  input,
  output,
  signal,
} from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { defineLifeBoard } from '../../../embed/life-board';
import { MAX_LOOP, MAX_SPEED, OPTIONS } from '../../../embed/messages';
import { THEMES } from '../../../life/view/themes';
import { appAddress } from '../../board/links';
import { parsed, wholeNumber } from '../../core/parsing';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { CopyRow, type Copy } from './copy-row';
import { elementCode, frameCode, type Option } from './embed-code';

const count = (text: string, name: string, most: number): string | null =>
  text.trim() ? String(wholeNumber(text, name, 1, most)) : null;

/** An embed's options, the code that they give, and the element itself as a preview. */
@Component({
  selector: 'lw-embed-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyRow, Field, MatCheckbox, Select],
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  host: { class: 'stack' },
  templateUrl: './embed-form.html',
  styles: `
    .both {
      display: flex;
      flex-wrap: wrap;
      gap: 16px;
      padding-top: 4px;
    }
    life-board {
      flex: 1 1 240px;
      width: auto;
      min-height: 200px;
      aspect-ratio: auto;
    }
    .options {
      display: grid;
      flex: 1 1 240px;
      grid-template-columns: 1fr 1fr;
      gap: 12px 8px;
    }
    mat-checkbox {
      margin: -6px 0 -6px -10px;
      white-space: nowrap;
    }
    .wide {
      grid-column: span 2;
    }
  `,
})
export class EmbedForm {
  readonly state = input.required<string>();
  readonly copied = output<Copy>();

  protected readonly themes = THEMES.map(({ id, label }) => ({ value: id, label }));
  protected readonly controlChoices = [
    { value: 'full', label: 'Full' },
    { value: 'compact', label: 'Compact' },
    { value: 'none', label: 'None' },
  ];
  protected readonly controls = signal('compact');
  protected readonly theme = signal('system');
  protected readonly loop = signal('');
  protected readonly speed = signal('');
  protected readonly autoplay = signal(false);
  protected readonly readOnly = signal(false);

  private readonly numbers = computed(() => ({
    loop: parsed(() => count(this.loop(), 'loop', MAX_LOOP)),
    speed: parsed(() => count(this.speed(), 'speed', MAX_SPEED)),
  }));
  protected readonly problem = computed(
    () => this.numbers().loop.problem || this.numbers().speed.problem,
  );
  /** An option at its default is null, and is left out of the code. */
  protected readonly attributes = computed(() => ({
    autoplay: this.autoplay() ? '' : null,
    loop: this.numbers().loop.value ?? null,
    speed: this.numbers().speed.value ?? null,
    theme: this.theme() === 'system' ? null : this.theme(),
    readonly: this.readOnly() ? '' : null,
    controls: this.controls() === 'full' ? null : this.controls(),
  }));
  protected readonly code = computed(() => {
    const options = OPTIONS.flatMap((name): Option[] => {
      const value = this.attributes()[name];
      return value === null ? [] : [[name, value]];
    });
    return {
      element: elementCode(appAddress(), this.state(), options),
      frame: frameCode(appAddress(), this.state(), options),
    };
  });

  constructor() {
    defineLifeBoard(appAddress());
  }
}
