import { effect, inject, Injectable, untracked } from '@angular/core';
import type { Result } from '../../life/errors/result';
import { boardRect, isFiniteBoard } from '../../life/rules/edges';
import type { RuleOutline } from '../../life/rules/rule';
import { formatRulestring, type RuleAndEdges } from '../../life/rules/rule-and-edges';
import type { Command, Outcome } from '../../workers/protocol/session-api';
import { Cores } from '../core/cores';
import { Notices, problemOf } from '../core/notices';
import { newHome } from '../core/persistence/board-store';
import { memoryShares } from '../core/shares';
import { Boards, type Board } from './board';

export const MAX_TABS = 20;
const TOO_MANY = `${MAX_TABS} tabs are the limit. Close one first.`;

/** Puts something on a new, blank board. */
export type Fill = (board: Board) => Promise<Result<Outcome>>;

/** A new tab's board, or else why it has none. */
export interface Opened {
  readonly board?: Board;
  readonly problem: string;
}

export const byCommand =
  (command: Command): Fill =>
  ({ simulation }) =>
    simulation.client.execute(command);

export const emptyBoard = (ruleAndEdges: RuleAndEdges<RuleOutline>): Fill =>
  byCommand({ type: 'open', source: `x = 0, y = 0, rule = ${formatRulestring(ruleAndEdges)}\n!` });

function showsAll({ simulation, camera }: Board): boolean {
  const { edges } = simulation.ruleAndEdges();
  const { x, y, width, height } = boardRect(edges);
  const corner = { x: x + width - 1n, y: y + height - 1n };
  return isFiniteBoard(edges) && camera.shows({ x, y }) && camera.shows(corner);
}

/** Opens boards in new tabs, and shares the machine among them. */
@Injectable({ providedIn: 'root' })
export class Tabs {
  private readonly boards = inject(Boards);
  private readonly cores = inject(Cores);
  private readonly notices = inject(Notices);

  constructor() {
    effect(() => this.share());
  }

  /** The tab is there at once, and commands for it wait. If `fill` fails, it goes again. */
  async attempt(fill: Fill, { show = true, place = Infinity } = {}): Promise<Opened> {
    const { boards } = this;
    if (boards.all().length >= MAX_TABS) return { problem: TOO_MANY };
    const board = boards.add(place);
    if (show) boards.activate(board);
    untracked(() => this.share());
    let result: Result<Outcome> | undefined;
    await board.lifecycle.start(async () => (result = await fill(board)));
    if (result?.ok) return { board, problem: '' };
    const wasClosed = !boards.isOpen(board);
    boards.remove(board);
    return { problem: result && !wasClosed ? problemOf(result) : '' };
  }

  /** Tells the person if it fails. */
  async open(fill: Fill, place?: number): Promise<Board | undefined> {
    const { board, problem } = await this.attempt(fill, { place });
    if (problem) this.notices.warn(problem);
    return board;
  }

  /** Copies the active board with its view and speed, but not its undo and timeline. */
  duplicate(): Promise<Board | undefined> {
    const source = this.boards.active();
    const isSeenWhole = showsAll(source);
    const fill: Fill = async ({ simulation, autosave }) => {
      simulation.speed.set(source.simulation.speed());
      // A draft passes the commands that wait, and this query does not.
      await source.simulation.query({ type: 'extent' });
      const boardId = source.status()?.boardId;
      // A board that was seen whole is fitted anew, since its copy has less room.
      const framing = isSeenWhole ? undefined : source.camera.framing();
      const taken = await source.simulation.client.query({ type: 'draft', boardId, framing });
      if (!taken.ok) return taken;
      const { packed, name, edited } = taken.value.draft;
      const isWork = edited || source.autosave.home()?.kind === 'work';
      const id = autosave.store.expect(newHome(isWork ? 'work' : 'opened'));
      return simulation.client.execute({ type: 'restore', packed, name, boardId: id });
    };
    return this.open(fill, this.boards.all().indexOf(source) + 1);
  }

  private share(): void {
    const all = this.boards.all();
    const shown = this.boards.shown();
    const { simulation } = this.boards.active();
    const statuses = all.map((board) => board.status());
    const bytes =
      all.length > 1 ? memoryShares(simulation.options().maxBytes, statuses) : [Infinity];
    const running = all.filter((board) => !shown.includes(board) && !board.simulation.paused());
    const time = this.cores.timeForEach(running.length, !simulation.paused());
    // Boards that run in the background share a quarter of one budget for checkpoints.
    const checkpoints = running.length > 0 ? 1 / 4 : 1;
    all.forEach((board, at) =>
      board.simulation.client.useShare({
        time: running.includes(board) ? time : 1,
        bytes: bytes[at],
        checkpoints: checkpoints / (running.includes(board) ? running.length : 1),
      }),
    );
  }
}
