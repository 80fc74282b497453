import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { CANCELLED, success, type Result } from '../../../../life/errors/result';
import type { Cell, Point, Rect } from '../../../../life/patterns/geometry';
import { stateAt, type Pattern } from '../../../../life/patterns/pattern';
import { describePlace, stateName } from '../../../../life/view/words';
import type { PredictionVerdict } from '../../../../workers/protocol/lessons';
import type { Command, Commands, Outcome, Queries } from '../../../../workers/protocol/session-api';
import { Board } from '../../../board/board';
import { Notices } from '../../../core/notices';
import { LessonJobs } from '../lesson-jobs';
import { Predicting } from './predicting';

type Guesses = ReadonlyMap<string, Cell>;
type Question = Pick<Queries['pack']['answer'], 'packed'> & { readonly cells: Pattern };

const TIME_MOVES: readonly Command['type'][] = [
  'start',
  'toggle-run',
  'next',
  'run-for',
  'go-to',
  'advance',
  'retime',
];
/** The page numbers its strokes from 1, and a key's stroke never continues another. */
const KEY_STROKE = NaN;

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/**
 * One prediction of the board's next generation. The board itself stays as it is: what would draw
 * on it marks a guess instead, and what would show the answer is refused.
 */
@Injectable()
export class Round {
  private readonly board = inject(Board);
  private readonly jobs = inject(LessonJobs);
  private readonly notices = inject(Notices);
  private readonly marked = signal<Guesses>(new Map());
  private readonly question = this.ask();
  private stroke?: { readonly id: number; readonly state: number; readonly before: Guesses };

  /** The cells that the person expects to change, each with its next state. */
  readonly guesses = computed(() => [...this.marked().values()]);
  /** It goes when a guess changes. */
  readonly verdict = signal<PredictionVerdict | null>(null);
  /** The cells that the last check found wrong, and that have not been changed since. */
  readonly wrong = signal<PredictionVerdict['wrong']>([]);
  readonly isSecret = signal(true);
  /** The last guess, for a screen reader. */
  readonly news = signal('');

  constructor() {
    const { simulation } = this.board;
    const { round } = inject(Predicting);
    const intercept = (command: Command): ReturnType<typeof this.intercept> =>
      this.intercept(command);
    simulation.intercept = intercept;
    round.set(this);
    inject(DestroyRef).onDestroy(() => {
      if (simulation.intercept === intercept) simulation.intercept = undefined;
      if (round() === this) round.set(null);
    });
  }

  setGuesses(guesses: readonly Cell[]): void {
    this.marked.set(new Map(guesses.map((guess) => [keyOf(guess), guess])));
    this.verdict.set(null);
    this.wrong.set([]);
  }

  /** Judges an area, or else the whole board. Says whether all is right. */
  async check(area: Rect | null): Promise<boolean> {
    // A query waits for the keys that were pressed before it.
    await this.board.simulation.query({ type: 'extent' });
    const question = await this.question;
    if (!question) return false;
    const marked = this.marked();
    const ask = { packed: question.packed, guesses: this.guesses(), area };
    const verdict = this.notices.unwrap(await this.jobs.run({ type: 'judge-prediction', ...ask }));
    if (!verdict || marked !== this.marked()) return false;
    this.verdict.set(verdict);
    this.wrong.set(verdict.wrong);
    if (verdict.wrongCount === 0n) this.isSecret.set(false);
    return verdict.wrongCount === 0n;
  }

  /** Takes the board to the generation in question. */
  reveal(): void {
    this.isSecret.set(false);
    void this.board.execute({ type: 'next' });
    this.board.pointing.focusBoard();
  }

  private async ask(): Promise<Question | undefined> {
    void this.board.execute({ type: 'pause' });
    const packed = (await this.board.simulation.query({ type: 'pack' }))?.packed;
    const cells = packed && this.notices.unwrap(await this.jobs.run({ type: 'cells', packed }));
    return cells && { packed, cells };
  }

  private intercept(command: Command): Promise<Result<Outcome>> | undefined {
    if (command.type === 'draw') return this.draw(command);
    if (command.type === 'cancel-stroke') return this.cancelStroke(command.stroke);
    if (command.type === 'enter' && !this.board.editing.pasting()) return this.enter(command);
    if (!this.isSecret() || !TIME_MOVES.includes(command.type)) return undefined;
    this.notices.tell('Predict first: mark the cells that change, and press Check.');
    return Promise.resolve(CANCELLED);
  }

  /** Only the session knows where the cursor is once the arrow keys before it have had their turn. */
  private async enter(command: Command & { type: 'enter' }): Promise<Result<Outcome>> {
    const result = await this.board.simulation.client.execute({ ...command, draws: 'nothing' });
    const cursor = result.ok && result.value.cursor;
    const ink = command.draws === 0 ? 0 : 'toggle';
    return cursor
      ? this.draw({ stroke: KEY_STROKE, cells: [cursor], ink, state: command.state })
      : result;
  }

  /** As on the board, the first cell of a stroke decides whether it draws or erases. */
  private async draw({
    stroke,
    cells,
    ink,
    state: drawn = 1,
  }: Commands['draw']): Promise<Result<Outcome>> {
    const now = (await this.question)?.cells;
    if (!now) return CANCELLED;
    const before = this.marked();
    const [first] = cells;
    const held = before.get(keyOf(first))?.state ?? stateAt(now, first.x, first.y);
    if (this.stroke?.id !== stroke)
      this.stroke = {
        id: stroke,
        state: ink === 'toggle' ? this.after(held, drawn) : ink * drawn,
        before,
      };
    const { state } = this.stroke;
    const marked = new Map(before);
    for (const { x, y } of cells) {
      if (state === stateAt(now, x, y)) marked.delete(keyOf({ x, y }));
      else marked.set(keyOf({ x, y }), { x, y, state });
    }
    const touched = new Set(cells.map(keyOf));
    this.marked.set(marked);
    this.verdict.set(null);
    this.wrong.update((wrong) => wrong.filter((cell) => !touched.has(keyOf(cell))));
    const { rule, edges } = this.board.simulation.ruleAndEdges();
    this.news.set(
      `You expect ${describePlace(first, edges)} to be ${stateName(rule, state).toLowerCase()}.`,
    );
    return success({});
  }

  /** Where cells die in stages, each click takes one a stage further. */
  private after(held: number, drawn: number): number {
    const { rule } = this.board.simulation.ruleAndEdges();
    if (rule.kind !== 'table' && drawn === 1) return (held + 1) % rule.states;
    return held === drawn ? 0 : drawn;
  }

  private async cancelStroke(id: number): Promise<Result<Outcome>> {
    await this.question;
    if (this.stroke?.id === id) this.marked.set(this.stroke.before);
    return success({});
  }
}
