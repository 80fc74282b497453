import { inject, Injectable, signal } from '@angular/core';
import type { BoardState, Method } from '../../../embed/messages';
import { describeError } from '../../../life/errors/messages';
import { CANCELLED, type Result } from '../../../life/errors/result';
import { union } from '../../../life/patterns/geometry';
import type { Command, Outcome, Summary } from '../../../workers/protocol/session-api';
import { ActiveBoard } from '../../board/board';
import { openFirstBoard } from '../../board/first-board';
import type { linkCommand } from '../../board/links';
import { HostSettings } from '../../core/host-settings';
import { Notices } from '../../core/notices';
import { Settings } from '../../core/settings/settings';
import { mediaMatches } from '../../ui/media';
import { readOptions } from './options';

/** The command that opens a pattern. Null stands for the site's first board. */
export type Source = ReturnType<typeof linkCommand>;

/** With `?embed=element`, a `<life-board>` sends the pattern, and the address has none. */
export const IN_ELEMENT = new URLSearchParams(location.search).get('embed') === 'element';

/** What the visitor of a read-only board may still do. */
const HARMLESS = new Set<Command['type']>([
  ...(['start', 'pause', 'toggle-run', 'hold', 'cancel'] as const),
  ...(['next', 'back', 'reset', 'go-to', 'dismiss'] as const),
]);
/** A bounded board up to this wide and high is shown whole, as its cells stay large enough. */
const SMALL_BOARD = 64n;
const JUMP_POLL_MS = 20;
/** A step may never end, so after this long it gives way to these calls. */
const STEP_PATIENCE_MS = 1000;
const ENDS_STEP: readonly unknown[] = [
  'pause',
  'load',
  'setPattern',
  'setState',
] satisfies Method[];

function valueOf<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Error(describeError(result.error));
}

/** Plays the embedded board as its options and its page ask. A refusal is thrown, in words. */
@Injectable({ providedIn: 'root' })
export class Player {
  private readonly board = inject(ActiveBoard)();
  private readonly client = this.board.simulation.client;
  private readonly settings = inject(Settings);
  private readonly notices = inject(Notices);
  private readonly host = inject(HostSettings);
  private readonly reducedMotion = mediaMatches('(prefers-reduced-motion: reduce)');
  readonly options = signal(readOptions(''));
  /** What was last opened. */
  readonly source = signal<Source>(null);
  private queue: Promise<unknown> = Promise.resolve();
  /** The methods of the calls that wait for their turn. */
  private readonly waiting: unknown[] = [];
  private isResting = false;
  /** The board rests, and runs once it is in view. */
  private resumes = false;
  private hasBoard = false;
  private opened?: Outcome;
  private patternProblem = '';

  /** Work for the page and for the view is done in the order in which it was asked for. */
  inTurn<Value>(work: () => Promise<Value>, method?: unknown): Promise<Value> {
    this.waiting.push(method);
    const done = this.queue.then(() => {
      this.waiting.shift();
      return work();
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A faulty option takes its default, and the board says so. */
  async setOptions(query: string): Promise<void> {
    const { simulation, editing } = this.board;
    const before = this.options();
    const options = readOptions(query);
    this.options.set(options);
    this.replaceBanner(before.problem, options.problem);
    document.documentElement.dataset['controls'] = options.controls;
    document.documentElement.toggleAttribute('data-readonly', options.readonly);
    this.settings.change({ theme: options.theme });
    simulation.loop.set(options.loop);
    if (JSON.stringify(options.speed) !== JSON.stringify(before.speed))
      simulation.speed.set(options.speed ?? this.settings.get('speed'));
    editing.tool.set(options.readonly ? 'pan' : 'draw');
    simulation.intercept = options.readonly ? refuseEdits : undefined;
    if (options.loop !== before.loop) this.fit();
    if (this.hasBoard && options.autoplay !== before.autoplay)
      await (options.autoplay ? this.autoplay() : this.pause());
    if (options.problem) throw new Error(options.problem);
  }

  /** Opens what an address or an attribute holds. Their author learns of a refusal on the board. */
  async show(source: Source): Promise<void> {
    try {
      await this.open(source);
    } catch (error) {
      const problem = `The pattern was not opened. ${(error as Error).message}`;
      if (!this.hasBoard) await this.execute({ type: 'clear' });
      this.hasBoard = true;
      this.replaceBanner(this.patternProblem, (this.patternProblem = problem));
      throw new Error(problem, { cause: error });
    }
  }

  async open(source: Source): Promise<void> {
    // The pattern may need one of the host's rules.
    await this.host.ready;
    this.board.simulation.configure();
    const command = source?.type === 'open' ? { ...source, forgets: true } : source;
    const outcome = await (command ? this.execute(command) : this.openFirst());
    if (!outcome.extent)
      throw new Error('That is a rule file and no pattern. Put it after a pattern, in one text.');
    this.opened = outcome;
    this.hasBoard = true;
    this.resumes = false;
    this.source.set(source);
    this.replaceBanner(this.patternProblem, (this.patternProblem = ''));
    // The option goes before the pattern's own script.
    const { speed, autoplay } = this.options();
    if (speed) this.board.simulation.speed.set(speed);
    this.fit();
    if (autoplay) await this.autoplay();
  }

  async start(): Promise<void> {
    if (!this.isResting) await this.execute({ type: 'start' });
    this.resumes = this.isResting;
  }

  async pause(): Promise<void> {
    this.resumes = false;
    await this.execute({ type: 'pause' });
  }

  /** Pauses, and goes some generations on, also while the board rests. */
  async step(generations: bigint): Promise<void> {
    await this.pause();
    const generation = (await this.summary()).generation + generations;
    await this.execute({ type: 'go-to', generation });
    // A board out of view gets no frames, so the end of a jump must be asked for.
    const patientUntil = performance.now() + STEP_PATIENCE_MS;
    let now = await this.summary();
    for (; now.activity === 'jumping'; now = await this.summary()) {
      const givesWay =
        performance.now() > patientUntil &&
        this.waiting.some((method) => ENDS_STEP.includes(method));
      if (givesWay) await this.pause();
      else await new Promise((resolve) => setTimeout(resolve, JUMP_POLL_MS));
    }
    if (now.generation >= generation) return;
    const { error } = now.notice ?? {};
    throw new Error(
      error ? describeError(error) : `The step was stopped at generation ${now.generation}.`,
    );
  }

  /** A board that nobody can see computes nothing. */
  async rest(isResting: boolean): Promise<void> {
    this.isResting = isResting;
    if (!isResting && this.resumes) return this.start();
    if (!isResting || !this.hasBoard || (await this.summary()).activity !== 'running') return;
    this.resumes = true;
    await this.execute({ type: 'pause' });
  }

  async summary(): Promise<Summary> {
    return valueOf(await this.client.query({ type: 'summary' }));
  }

  stateOf({ generation, population, rule, activity }: Summary): BoardState {
    return {
      generation: String(generation),
      population: String(population),
      rule: rule.name,
      running: activity === 'running' || this.resumes,
    };
  }

  private async autoplay(): Promise<void> {
    // A step that was asked for at once must count from where the pattern opened.
    if (!this.reducedMotion() && !this.waiting.includes('step')) await this.start();
  }

  private async openFirst(): Promise<Outcome> {
    await openFirstBoard(this.board.simulation, this.host, this.notices);
    return { extent: valueOf(await this.client.query({ type: 'extent' })) };
  }

  /** Keeps the pattern in view, unless its script or the sender of a link has chosen the view. */
  private fit(): void {
    const { camera, notes } = this.board;
    const { extent, aim, framing } = this.opened ?? {};
    const isScripted = (aim?.x ?? aim?.y ?? aim?.cellPixels) !== undefined;
    this.settings.change({ autoFit: false });
    if (!extent || isScripted || (framing && !IN_ELEMENT)) return;
    const { board, cells } = extent;
    // Following the cells would lose the labels.
    const labels = notes.labels().map(({ x, y }) => ({ x, y, width: 1n, height: 1n }));
    if (labels.length > 0)
      return camera.fitTo({ board, cells: aim?.area ?? labels.reduce(union, cells ?? labels[0]) });
    const isSmall = board && board.width <= SMALL_BOARD && board.height <= SMALL_BOARD;
    // A loop and a bounded board have an end, so the view can widen to all of it and then hold still.
    if (!isSmall && (board || this.options().loop)) return camera.closeUp(extent);
    camera.fitTo(extent);
    this.settings.change({ autoFit: !board });
  }

  private async execute(command: Command): Promise<Outcome> {
    this.board.simulation.configure();
    return valueOf(await this.client.execute(command));
  }

  private replaceBanner(before: string, text: string): void {
    this.notices.lower(before);
    if (text) this.notices.raise({ text });
  }
}

function refuseEdits(command: Command): Promise<Result<Outcome>> | undefined {
  const isHarmless = HARMLESS.has(command.type) || (command.type === 'arrow' && !command.selecting);
  return isHarmless ? undefined : Promise.resolve(CANCELLED);
}
