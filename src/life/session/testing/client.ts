import { expose, wrap } from 'comlink';
import { listed } from '../../patterns/testing/cells';
import { parseEdges } from '../../rules/edges';
import type { Frame, Viewport } from '../frame';
import type { Command, SessionApi, SessionOptions } from '../api';
import { unpack } from '../../storage/packed';
import { Session } from '../session';

export const STATUS_ONLY: Viewport = {
  region: null,
  ages: false,
  counts: false,
  fates: false,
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
  private readonly session = new Session();
  readonly remote = wrap<SessionApi>(this.channel.port2);
  strokes = 0;

  constructor() {
    expose(this.session, this.channel.port1);
  }

  close() {
    this.session.close();
    this.channel.port1.close();
  }

  async send(command: Command) {
    const result = await this.remote.execute(command);
    if (!result.ok) throw new Error(result.message);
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
      charting: false,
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
      serial: stroke,
      ink,
      cells: points.map(([x, y]) => at(x, y)),
    });
  }

  async frame(viewport: Partial<Viewport> = {}): Promise<Frame> {
    for (;;) {
      const result = await this.remote.nextFrame({ ...STATUS_ONLY, ...viewport });
      if (!result.ok) throw new Error(result.message);
      if (result.value) return result.value;
    }
  }

  async ask(question) {
    const result = await this.remote.query(question);
    if (!result.ok) throw new Error(result.message);
    return result.value;
  }

  async universe() {
    return unpack(await this.ask({ type: 'pack' })).universe;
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
