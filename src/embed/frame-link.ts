import { CHANNEL, type BoardState, type Method, type Report } from './messages';

/** How long a frame that has loaded may stay silent. It may hold a server's error page. */
const PATIENCE_MS = 30_000;

interface Call {
  readonly method: Method;
  readonly text?: unknown;
  resolve(state: BoardState): void;
  reject(error: unknown): void;
}

function stateIn(report: { state?: Partial<BoardState> }): BoardState | undefined {
  const { generation, population, rule, running } = report.state ?? {};
  const isValid =
    [generation, population, rule].every((text) => typeof text === 'string') &&
    typeof running === 'boolean';
  return isValid ? ({ generation, population, rule, running } as BoardState) : undefined;
}

/** Calls to the app in one frame. They wait until it is ready, and are carried out in order. */
export class FrameLink {
  private readonly waiting: Call[] = [];
  private readonly sent = new Map<number, Call>();
  private readonly listening = new AbortController();
  private lastId = 0;
  private failure?: Error;
  private timer?: ReturnType<typeof setTimeout>;
  isReady = false;

  /** The calls that `onReady` makes go before those that have waited. */
  constructor(
    private readonly frame: HTMLIFrameElement,
    private readonly origin: string,
    private readonly onReady: () => void,
    private readonly onChange: (state: BoardState) => void,
  ) {
    const { signal } = this.listening;
    addEventListener('message', (event) => this.receive(event), { signal });
    frame.addEventListener('load', () => this.awaitReady(), { signal });
  }

  call(method: Method, text?: unknown): Promise<BoardState> {
    return new Promise((resolve, reject) => {
      const call = { method, text, resolve, reject };
      if (this.isReady) this.send(call);
      else if (this.failure) reject(this.failure);
      else this.waiting.push(call);
    });
  }

  close(): void {
    this.listening.abort();
    clearTimeout(this.timer);
    this.fail(new DOMException('The board was taken off the page.', 'AbortError'));
  }

  private awaitReady(): void {
    // A frame that has no address yet loads a blank page.
    if (this.isReady || !this.frame.src) return;
    const silence = new Error(`Life Workbench does not answer at ${this.frame.src}`);
    this.timer = setTimeout(() => this.fail(silence), PATIENCE_MS);
  }

  private send(call: Call): void {
    const id = ++this.lastId;
    const { method, text } = call;
    try {
      this.frame.contentWindow?.postMessage({ channel: CHANNEL, id, method, text }, this.origin);
      this.sent.set(id, call);
    } catch (error) {
      call.reject(error);
    }
  }

  private fail(error: Error): void {
    this.failure = error;
    for (const call of [...this.waiting.splice(0), ...this.sent.values()]) call.reject(error);
    this.sent.clear();
  }

  private receive({ source, origin, data }: MessageEvent): void {
    const isOurs = source === this.frame.contentWindow && origin === this.origin;
    if (!isOurs || data?.channel !== CHANNEL) return;
    const report = data as Report;
    const state = stateIn(data);
    if (report.type === 'ready') return this.begin();
    if (report.type === 'changed') return state && this.onChange(state);
    const call = this.sent.get(report.id);
    this.sent.delete(report.id);
    if (state) call?.resolve(state);
    else call?.reject(new Error(String(data.reason)));
  }

  private begin(): void {
    clearTimeout(this.timer);
    if (this.isReady) this.fail(new DOMException('The board was reloaded.', 'AbortError'));
    this.isReady = true;
    this.onReady();
    for (const call of this.waiting.splice(0)) this.send(call);
  }
}
