import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { SETUPS } from '../../../life/library/setups';
import { Board } from '../../board/board';
import { Actions } from '../../core/actions/actions';
import { HostSettings } from '../../core/host-settings';
import { LOAD_FAILED, Notices } from '../../core/notices';
import { Panels } from '../../core/panels';
import { CellPicture } from '../../ui/cell-picture';
import { isTouchScreen, mediaMatches } from '../../ui/media';
import { Greeting } from './greeting';

/** Says what Life is, and offers three ways in. It takes neither the focus nor the board. */
@Component({
  selector: 'lw-welcome',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CellPicture, MatIcon, MatIconButton],
  templateUrl: './welcome-card.html',
  styleUrl: './welcome-card.scss',
})
export class WelcomeCard {
  private readonly board = inject(Board);
  private readonly actions = inject(Actions);
  private readonly notices = inject(Notices);
  private readonly panel = inject(Panels).current;
  private readonly stage = inject(Greeting).stage;
  private readonly fitsGallery = mediaMatches('(min-width: 1200px) and (min-height: 600px)');
  protected readonly name = inject(HostSettings).name;
  protected readonly touch = isTouchScreen();
  /** It waits while a panel or a selection's bar needs the room. */
  protected readonly shown = computed(() =>
    this.panel() || this.board.editing.selection() ? 'over' : this.stage(),
  );

  protected readonly ways = [
    { label: 'Learn the rules', picture: 'bo$2bo$3o', take: () => this.learn() },
    { label: 'See something amazing', picture: SETUPS[3].rle, take: () => this.amaze() },
    {
      label: 'Draw your own',
      picture: 'b2ob2o$o2bo2bo$o5bo$bo3bo$2bobo$3bo',
      take: () => this.draw(),
    },
  ];

  protected close(): void {
    this.stage.set('hint');
  }

  private learn(): void {
    this.close();
    (this.actions.get('tour') ?? this.actions.get('rules'))?.run();
  }

  private async amaze(): Promise<void> {
    const code = await import('./showpiece').catch(() => void this.notices.warn(LOAD_FAILED));
    if (!code) return;
    await code.runShowpiece(this.board);
    if (this.fitsGallery()) this.actions.get('library')?.run();
  }

  private async draw(): Promise<void> {
    this.stage.set('drawing');
    this.actions.get('tool-draw')?.run();
    await this.actions.get('clear')?.run();
    this.board.camera.closeUp();
  }
}
