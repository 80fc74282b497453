import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { version } from '../../../../package.json';
import { ENGINE_NAMES } from '../../../life/view/words';
import { Simulation } from '../../board/simulation';
import { Cores } from '../../core/cores';
import { DialogFrame } from '../../ui/dialog-frame';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame],
  template: `
    <lw-dialog heading="About Life Workbench">
      <p>
        Version {{ version }}. A place to draw, run and understand Conway’s Game of Life and its
        relatives.
      </p>
      <p>
        Everything runs in your browser. Your patterns stay on this device until you save or share
        them.
      </p>
      <p>
        @if (status(); as now) {
          This board runs on the {{ engineNames[now.engine] }} engine.
        }
        @if (!cores.isIsolated) {
          Boards run on one thread here. More need a page that is cross-origin isolated, and this
          one is not: its host sends no isolation headers, is not on HTTPS, or has embedded it.
        } @else if (cores.maxThreads() > 1) {
          Large boards run on up to {{ cores.maxThreads() }} threads.
        } @else {
          Boards run on one thread, which File, Settings can change.
        }
      </p>
      <p>
        Free software under the MIT licence. It includes Roboto (SIL Open Font License), Material
        Symbols (Apache License 2.0) and
        <a href="3rdpartylicenses.txt" target="_blank" rel="noopener">other open-source work</a>.
      </p>
    </lw-dialog>
  `,
})
export default class AboutDialog {
  protected readonly cores = inject(Cores);
  protected readonly status = inject(Simulation).status;
  protected readonly engineNames = ENGINE_NAMES;
  protected readonly version = version;
}
