import { Injectable, signal } from '@angular/core';

/**
 * What the host's `config.json` says, or the defaults. Addresses are absolute, and on the app's
 * own origin. The `host` feature fills it in before the first board of a first visit opens.
 */
@Injectable({ providedIn: 'root' })
export class HostSettings {
  readonly name = signal('Life Workbench');
  readonly logo = signal<string | null>(null);
  /** Whether a first visit is welcomed. */
  readonly welcome = signal(true);
  /** The pattern file that a first visit shows. */
  readonly start = signal<string | null>(null);
  readonly collections = signal<readonly string[]>([]);
  readonly lessons = signal<readonly string[]>([]);
  readonly rules = signal<readonly string[]>([]);
  /** Settles, and never fails, once the values above are final. */
  ready: Promise<void> = Promise.resolve();
}
