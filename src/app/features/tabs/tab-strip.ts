import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { Boards } from '../../board/board';
import { ActionButton } from '../../core/actions/action-button';
import { TabCloser } from './tab-closer';

@Component({
  selector: 'lw-tab-strip',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, MatIcon],
  templateUrl: './tab-strip.html',
  styleUrl: './tab-strip.scss',
})
export class TabStrip {
  protected readonly boards = inject(Boards);
  protected readonly closer = inject(TabCloser);
  private readonly tabs = viewChildren<ElementRef<HTMLElement>>('tab');

  constructor() {
    afterRenderEffect(() => {
      const tab = this.tabs()[this.boards.all().indexOf(this.boards.active())];
      tab?.nativeElement.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }

  /** A number at the end tells two tabs apart, so it stays when the name is cut short. */
  protected partsOf(name: string): string[] {
    return name.split(/(?= \(\d+\)$)/);
  }

  protected keydown(event: KeyboardEvent, at: number): void {
    const all = this.boards.all();
    const places: Record<string, number | undefined> = {
      ArrowLeft: (at + all.length - 1) % all.length,
      ArrowRight: (at + 1) % all.length,
      Home: 0,
      End: all.length - 1,
    };
    const to = places[event.key];
    // Alt with an arrow is the browser's Back or Forward.
    if (event.altKey || (to === undefined && event.key !== 'Delete')) return;
    event.preventDefault();
    if (to === undefined) return void this.closer.close(all[at]);
    this.boards.activate(all[to]);
    this.tabs()[to].nativeElement.focus();
  }
}
