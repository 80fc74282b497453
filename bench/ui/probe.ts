/** Milliseconds, as the page measured them. */
export interface Samples {
  longTasks: number[];
  /** When each pointer went down, on the clock that all threads share. */
  pressedAt: number[];
  /** From a pointer going down to the page's first frame after it hears that the cell is drawn. */
  heard: number[];
  /** From sending a command to the worker's answer that it has been carried out. */
  commands: number[];
  /** From asking for a frame to having it, which is how a pan or a zoom is carried out. */
  frames: number[];
}

declare global {
  var samples: Samples;
  var paintedAt: number[];
}

/** Runs in the page before the app, and times its messages from outside. It must stand alone. */
export function installProbe(): void {
  globalThis.samples = { longTasks: [], pressedAt: [], heard: [], commands: [], frames: [] };
  new PerformanceObserver((list) =>
    samples.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({
    type: 'longtask',
  });
  let downAt: number | null = null;
  addEventListener(
    'pointerdown',
    (event) => {
      if (event.button !== 0) return;
      downAt = event.timeStamp;
      samples.pressedAt.push(performance.timeOrigin + downAt);
    },
    true,
  );

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    const [method, sentAt, pressedAt] = [message.path?.[0], performance.now(), downAt];
    if (method === 'echo') downAt = null;
    const onAnswer = ({ data }: MessageEvent): void => {
      if (data.id !== message.id) return;
      this.removeEventListener('message', onAnswer);
      if (method === 'execute') samples.commands.push(performance.now() - sentAt);
      if (method === 'nextFrame' && data.value?.value?.picture)
        samples.frames.push(performance.now() - sentAt);
      if (method === 'echo' && pressedAt)
        requestAnimationFrame(() => samples.heard.push(performance.now() - pressedAt));
    };
    this.addEventListener('message', onAnswer);
    post.call(this, message, transfer as StructuredSerializeOptions);
  };
}

/** Runs in the painter's worker. Its next animation frame hands the canvas to the screen. */
export function installPainterProbe(): void {
  globalThis.paintedAt = [];
  addEventListener('message', ({ data }) => {
    if (data.path?.[0] !== 'echo') return;
    requestAnimationFrame(() => paintedAt.push(performance.timeOrigin + performance.now()));
  });
}
