import { ApplicationRef, inject, Injectable } from '@angular/core';
import type { Listing } from '../../../life/library/listing';
import { ActiveBoard } from '../../board/board';
import { byCommand, Tabs } from '../../board/tabs';
import { Panels } from '../../core/panels';
import { mediaMatches } from '../../ui/media';
import { Catalogue } from './catalogue';

/** What can be done with any pattern of the library. */
@Injectable({ providedIn: 'root' })
export class PatternActions {
  private readonly catalogue = inject(Catalogue);
  private readonly board = inject(ActiveBoard);
  private readonly tabs = inject(Tabs);
  private readonly panels = inject(Panels);
  private readonly application = inject(ApplicationRef);
  private readonly onPhone = mediaMatches('(max-width: 700px)');

  async open({ source, name }: Listing): Promise<void> {
    const board = this.board();
    const content = await this.contentOf(source);
    if (content) await board.execute({ type: 'open', source: content, name });
  }

  async openInTab({ source, name }: Listing): Promise<void> {
    const content = await this.contentOf(source);
    if (content) await this.tabs.open(byCommand({ type: 'open', source: content, name }));
  }

  async stamp({ source, name }: Listing): Promise<void> {
    const { editing } = this.board();
    const content = await this.contentOf(source);
    if (content) await editing.paste({ source: content, name, mayOpen: false });
  }

  private contentOf(source: Listing['source']): ReturnType<Catalogue['contentOf']> {
    if (this.onPhone()) {
      // There the library takes the board's place, and the board must be back to take the focus.
      this.panels.close();
      this.application.tick();
      this.board().pointing.focusBoard();
    }
    return this.catalogue.contentOf(source);
  }
}
