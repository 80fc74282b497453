import { inject, Injectable, Injector } from '@angular/core';
import { FileOpener } from '../../board/file-opener';
import { EMBEDDED } from '../../core/embedded';
import { LOAD_FAILED, Notices } from '../../core/notices';

const isRule = ({ name }: File): boolean => /\.rule$/i.test(name);

/** Decides where files open: one pattern on the active board, and several in a tab each. */
@Injectable({ providedIn: 'root' })
export class FileIntake {
  private readonly injector = inject(Injector);
  private readonly opener = inject(FileOpener);
  private readonly notices = inject(Notices);
  private readonly embedded = inject(EMBEDDED);

  async open(files: readonly File[], inNewTab = false): Promise<void> {
    const patterns = files.filter((file) => !isRule(file));
    if (this.embedded || patterns.length < (inNewTab ? 1 : 2)) return this.opener.open(files);
    await import('./open-in-tabs').then(
      ({ openInTabs }) => openInTabs(this.injector, patterns, files.filter(isRule)),
      () => this.notices.warn(LOAD_FAILED),
    );
  }
}
