import { inject, Injectable } from '@angular/core';
import { Boards, type Board } from '../../board/board';
import { Dialogs } from '../../core/dialogs';

/** Closes a tab once its board is under Recent boards. */
@Injectable({ providedIn: 'root' })
export class TabCloser {
  private readonly boards = inject(Boards);
  private readonly dialogs = inject(Dialogs);
  private readonly closing = new Set<Board>();

  async close(board: Board): Promise<void> {
    // A tab that is still opening may yet go, and then none would be left.
    const stays = (other: Board): boolean =>
      other !== board && !this.closing.has(other) && !!other.status()?.boardId;
    if (this.closing.has(board) || !this.boards.all().some(stays)) return;
    this.closing.add(board);
    // What is opened in the tab meanwhile, such as a dropped file, is not what the person closed.
    const { client } = board.simulation;
    const { sent } = client;
    let isReplaced = false;
    const watch = client.outcomes$.subscribe(({ replaced }) => {
      if (replaced && client.sent > sent) isReplaced = true;
    });
    // The board may have gone before this call, or go while it is being stored.
    const isSafe = (await this.store(board)) || !this.boards.isOpen(board);
    watch.unsubscribe();
    if (!isReplaced && (isSafe || (await this.confirmLoss(board)))) this.boards.remove(board);
    this.closing.delete(board);
  }

  private async store({ autosave, simulation, lifecycle }: Board): Promise<boolean> {
    // Its worker is gone for good, and its last autosave is all that there is.
    if (lifecycle.state() === 'stopped') return autosave.home()?.savedAt !== undefined;
    // The person may edit on while a large board is being stored.
    for (;;) {
      const { sent } = simulation.client;
      if (!(await autosave.keep())) return false;
      if (sent === simulation.client.sent) return true;
      // A draft passes the commands that wait, and this query does not.
      await simulation.client.query({ type: 'extent' });
    }
  }

  private confirmLoss(board: Board): Promise<boolean> {
    return this.dialogs.confirm({
      heading: 'Close and lose this board?',
      text: `${this.boards.nameOf(board)} could not be stored in this browser. To keep it, cancel and use File, Save.`,
      confirm: 'Close anyway',
    });
  }
}
