import { expose, wrap } from 'comlink';
import { listed } from '../../patterns/testing/cells';
import { parseEdges } from '../../rules/edges';
import type { Frame, Viewport } from '../frame';
import type { SessionApi } from '../../../workers/protocol/session-api';
import { describeError } from '../../errors/messages';
import type { Command, SessionOptions } from '../api';
import { BoardDocument } from '../document';
import { unpack } from '../../storage/packed';
import { Session } from '../session';

export const region = (x: number, y: number, width: number, height: number) => ({
  x: BigInt(x),
  y: BigInt(y),
  shift: 0,
  width,
  height,
});

export const VIEWPORT: Viewport = {
  region: region(0, 0, 1, 1),
  canvas: 1,
  ages: false,
  counts: false,
  fates: false,
  trails: false,
  envelope: false,
  ghostAt: null,
  inspect: null,
  bounds: false,
};

export const at = (x: number, y: number) => ({ x: BigInt(x), y: BigInt(y) });
export const rect = (x: number, y: number, width: number, height: number) => ({
  ...at(x, y),
  width: BigInt(width),
  height: BigInt(height),
});

/** A session behind a real MessageChannel and comlink, as the page has it. */
export class Client {
  private readonly channel = new MessageChannel();
  private readonly session: Session;
  readonly remote = wrap<SessionApi>(this.channel.port2);
  strokes = 0;
  sent = 0;

  constructor(readonly document = new BoardDocument()) {
    this.session = new Session(document);
    expose(this.session, this.channel.port1);
  }

  close() {
    this.session.close();
    this.channel.port1.close();
  }

  attempt(command: Command) {
    return this.remote.execute(command, ++this.sent);
  }

  async send(command: Command) {
    const result = await this.attempt(command);
    if (!result.ok) throw new Error(describeError(result.error));
    return result.value;
  }

  /** Sends a command, and waits until the board has stopped. */
  async do(command: Command) {
    const outcome = await this.send(command);
    await this.until(({ activity }) => activity === 'paused');
    return outcome;
  }

  async until(holds: (status: Frame['status']) => unknown) {
    for (;;) {
      const { status } = await this.frame();
      if (holds(status)) return status;
    }
  }

  configure(options: Partial<SessionOptions>) {
    const defaults = {
      engine: 'auto',
      maxBytes: 2 ** 28,
      pauseWhenSettled: false,
    } as const;
    const speed = { stepsPerSecond: null, exponent: 0 };
    return this.send({ type: 'configure', options: { ...defaults, speed, ...options } });
  }

  newBoard(edges: string) {
    return this.do({ type: 'new', edges: parseEdges(edges) });
  }

  open(source: string) {
    return this.do({ type: 'open', source });
  }

  draw(points: number[][], ink: 0 | 1 | 'toggle' = 1, stroke = ++this.strokes) {
    return this.send({
      type: 'draw',
      stroke,
      ink,
      cells: points.map(([x, y]) => at(x, y)),
    });
  }

  select(...area: Parameters<typeof rect>) {
    return this.send({ type: 'select', area: rect(...area) });
  }

  async status() {
    return (await this.frame()).status;
  }

  async frame(viewport?: Partial<Viewport>): Promise<Frame> {
    if (viewport) await this.remote.look({ ...VIEWPORT, ...viewport });
    for (;;) {
      const result = await this.remote.nextFrame(!!viewport);
      if (!result.ok) throw new Error(describeError(result.error));
      if (result.value) return result.value;
    }
  }

  async ask(question) {
    const result = await this.remote.query(question);
    if (!result.ok) throw new Error(describeError(result.error));
    return result.value;
  }

  async universe() {
    return unpack((await this.ask({ type: 'pack' })).packed).universe;
  }

  async cells() {
    return listed((await this.universe()).pattern);
  }

  async generation() {
    return Number((await this.frame()).status.generation);
  }
}

/** A fresh client for each test of the enclosing block. */
export function useClient(): () => Client {
  let client: Client;
  beforeEach(() => void (client = new Client()));
  afterEach(() => client.close());
  return () => client;
}
