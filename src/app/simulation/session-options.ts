import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import { MEGABYTE } from '../../life/common/limits';
import type { SessionOptions } from '../../life/session/commands-api';
import { Panels } from '../panels/panels';
import { Settings } from '../settings/settings';
import { SimulationService } from './simulation-service';

/** Keeps the worker's options in step with the settings. */
@Injectable({ providedIn: 'root' })
export class SessionOptionsSync {
  private readonly simulation = inject(SimulationService);
  private readonly settings = inject(Settings);
  private readonly panels = inject(Panels);
  private sent = '';

  readonly options = computed<SessionOptions>(() => ({
    speed: this.settings.get('speed'),
    engine: this.settings.get('engine'),
    maxBytes: this.settings.get('engineMegabytes') * MEGABYTE,
    pauseWhenSettled: this.settings.get('pauseWhenSettled'),
    charting: this.panels.current()?.id === 'chart',
  }));

  constructor() {
    effect(() => {
      if (JSON.stringify(this.options()) !== this.sent) untracked(() => this.send());
    });
  }

  send(): void {
    const options = this.options();
    this.sent = JSON.stringify(options);
    void this.simulation.execute({ type: 'configure', options });
  }
}
