import { FrameLink } from './frame-link';
import { OPTIONS, type BoardState, type Method } from './messages';

const STYLE = `
:host{display:block;position:relative;overflow:hidden;width:480px;max-width:100%;aspect-ratio:4/3;border-radius:8px;background:#8882}
:host([hidden]){display:none}
:host::after{content:"";position:absolute;inset:0;border:1px solid #8885;border-radius:inherit;pointer-events:none}
iframe{position:absolute;width:100%;height:100%;border:0}`;

/** A board loads this far ahead of the scrolling. */
const LOOK_AHEAD = '200px';
/** The longest that one frame's loading holds up the next. */
const TURN_MS = 500;

let turn: Promise<unknown> = Promise.resolve();

/** Frames load one after another, so that the page stays responsive and the later ones find the app cached. */
function loadInTurn(frame: HTMLIFrameElement, load: () => void): void {
  turn = turn.then(
    () =>
      new Promise((next) => {
        frame.addEventListener('load', () => setTimeout(next));
        setTimeout(next, TURN_MS);
        load();
      }),
  );
}

/** Defines `<life-board>`, whose frame holds the app at an address. */
export function defineLifeBoard(app: string): void {
  if (customElements.get('life-board')) return;
  // A sheet, because a page's policy may forbid a <style>.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);

  class LifeBoard extends HTMLElement {
    static readonly observedAttributes = ['pattern', 'state', 'title', ...OPTIONS];
    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #watch = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#wake(),
      { rootMargin: LOOK_AHEAD },
    );
    #link?: FrameLink;
    #frame?: HTMLIFrameElement;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
    }

    load(text: string): Promise<BoardState> {
      return this.#call('load', text);
    }

    start(): Promise<BoardState> {
      return this.#call('start');
    }

    pause(): Promise<BoardState> {
      return this.#call('pause');
    }

    step(generations: number | bigint | string = 1): Promise<BoardState> {
      return this.#call('step', String(generations));
    }

    getState(): Promise<BoardState> {
      return this.#call('getState');
    }

    connectedCallback(): void {
      this.#watch.observe(this);
    }

    /** A browser forgets a frame's page when the frame moves, so the board starts afresh. */
    disconnectedCallback(): void {
      this.#watch.disconnect();
      this.#link?.close();
      this.#frame?.remove();
      this.#link = this.#frame = undefined;
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (name === 'title') return this.#nameFrame();
      if (before === now || !this.#link?.isReady) return;
      if (name === 'pattern' || name === 'state') this.#sendPattern();
      else this.#sendOptions();
    }

    /** A call does not wait for the board to scroll into view. */
    #call(method: Method, text?: unknown): Promise<BoardState> {
      return this.#wake().call(method, text);
    }

    #wake(): FrameLink {
      if (this.#link) return this.#link;
      const frame = (this.#frame = document.createElement('iframe'));
      this.#nameFrame();
      loadInTurn(frame, () => {
        if (frame !== this.#frame) return;
        // With the options in its address, the first picture has the right theme and controls.
        frame.src = `${app}?embed=element&${this.#options()}`;
        this.#root.append(frame);
      });
      return (this.#link = new FrameLink(
        frame,
        new URL(app).origin,
        () => (this.#sendOptions(), this.#sendPattern()),
        (detail) => this.dispatchEvent(new CustomEvent('generation', { detail, bubbles: true })),
      ));
    }

    #nameFrame(): void {
      if (this.#frame) this.#frame.title = this.title || 'Game of Life';
    }

    #options(): string {
      const given = OPTIONS.filter((name) => this.hasAttribute(name));
      return String(
        new URLSearchParams(given.map((name) => [name, this.getAttribute(name) ?? ''])),
      );
    }

    #sendOptions(): void {
      this.#send('setOptions', this.#options());
    }

    #sendPattern(): void {
      const pattern = this.getAttribute('pattern');
      const state = this.getAttribute('state');
      if (pattern === null && state !== null) this.#send('setState', state);
      else this.#send('setPattern', pattern ?? undefined);
    }

    /** An attribute has no promise to reject. */
    #send(method: Method, text?: string): void {
      this.#call(method, text).catch((error: Error) => {
        if (error.name === 'AbortError') return;
        this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
      });
    }
  }
  customElements.define('life-board', LifeBoard);
}
