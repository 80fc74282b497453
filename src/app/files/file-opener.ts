import { inject, Injectable } from '@angular/core';
import { quote } from '../../life/errors/life-error';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';
import { chooseFiles, readFile } from './transfer';

@Injectable({ providedIn: 'root' })
export class FileOpener {
  private readonly simulation = inject(SimulationService);
  private readonly notices = inject(Notices);

  async choose(): Promise<void> {
    const [file] = await chooseFiles();
    if (file) await this.open(file);
  }

  async open(file: File): Promise<void> {
    const source = this.notices.unwrap(await readFile(file));
    if (!source) return;
    const result = await this.simulation.attempt({ type: 'open', source });
    if (!result.ok)
      this.notices.unwrap({
        ...result,
        message: `${quote(file.name)} was not opened. ${result.message}`,
      });
  }
}
