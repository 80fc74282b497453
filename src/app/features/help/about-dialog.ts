import { ChangeDetectionStrategy, Component } from '@angular/core';
import { version } from '../../../../package.json';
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
        Free software under the MIT licence. It includes Roboto (SIL Open Font License), Material
        Symbols (Apache License 2.0) and
        <a href="3rdpartylicenses.txt" target="_blank" rel="noopener">other open-source work</a>.
      </p>
    </lw-dialog>
  `,
})
export default class AboutDialog {
  protected readonly version = version;
}
