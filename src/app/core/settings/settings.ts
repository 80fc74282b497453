import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { EMBEDDED } from '../embedded';
import { mediaMatches } from '../../ui/media';
import { Notices } from '../notices';
import { DEFAULT_SETTINGS, readSettings, type SettingValues } from './settings-format';

const KEY = 'life-workbench.settings';

/** The person's preferences. They are in local storage, to be at hand before the first paint. */
@Injectable({ providedIn: 'root' })
export class Settings {
  private readonly notices = inject(Notices);
  private readonly embedded = inject(EMBEDDED);
  private readonly values = signal(this.load());
  /** These apply for now, as during a lesson. Neither they nor changes to them are stored. */
  readonly temporary = signal<Partial<SettingValues>>({});
  private readonly applying = computed(() => ({ ...this.values(), ...this.temporary() }));
  private readonly reducedMotion = mediaMatches('(prefers-reduced-motion: reduce)');
  readonly reduceFlashing = computed(() => this.values().reduceFlashing ?? this.reducedMotion());

  /** A signal that changes with one setting alone. */
  watch<Key extends keyof SettingValues>(key: Key): Signal<SettingValues[Key]> {
    return computed(() => this.get(key));
  }

  get<Key extends keyof SettingValues>(key: Key): SettingValues[Key] {
    return this.applying()[key];
  }

  change(changes: Partial<SettingValues>): void {
    if (Object.keys(changes).some((key) => key in this.temporary()))
      return this.temporary.update((values) => ({ ...values, ...changes }));
    this.values.update((values) => ({ ...values, ...changes }));
    if (this.embedded) return;
    try {
      // Read again, so that another tab's changes stay.
      const stored = readSettings(localStorage.getItem(KEY));
      if (typeof stored !== 'string')
        localStorage.setItem(KEY, JSON.stringify({ ...stored, ...changes }));
    } catch {
      this.notices.raise({
        text: 'Settings cannot be stored: the browser’s storage is full or blocked.',
      });
    }
  }

  private load(): SettingValues {
    let stored;
    try {
      stored = readSettings(this.embedded ? null : localStorage.getItem(KEY));
    } catch {
      return DEFAULT_SETTINGS;
    }
    if (typeof stored !== 'string') return stored;
    const why = stored === 'newer' ? 'come from a newer version' : 'are damaged';
    const text = `Your stored settings ${why}. They are left as they are, and the defaults apply for now.`;
    const run = (): void => {
      localStorage.setItem(KEY, JSON.stringify(this.values()));
      this.notices.lower(text);
    };
    this.notices.raise({ text, action: { label: 'Replace them', run } });
    return DEFAULT_SETTINGS;
  }
}
