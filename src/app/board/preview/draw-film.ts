import type { Film, Scene } from '../../../life/view/film';

/** So many generations leave a fading trail. */
const TRAIL = 12;
/** A trail is shorter where it would take more cells than this. */
const MAX_TRAIL_CELLS = 12_000;
/** Small patterns are not blown up: they keep this many cells of room. */
const MIN_SIDE = 8;
const MARGIN = 1.2;
/** From this many CSS pixels, cells are rounded and the empty ones show as dots. */
const DETAIL_FROM_PIXELS = 4.5;

export interface Shot {
  readonly film: Film;
  readonly scene: Scene;
  readonly generation: number;
  readonly hue: number;
}

/** Draws one generation of a film, with the trail of those before it, over the whole canvas. */
export function drawFilm(canvas: HTMLCanvasElement, { film, scene, generation, hue }: Shot): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { width, height } = canvas;
  const size = Math.min(
    width / Math.max(MIN_SIDE, MARGIN * (scene.right - scene.left)),
    height / Math.max(MIN_SIDE, MARGIN * (scene.bottom - scene.top)),
  );
  const left = (width - size * (scene.left + scene.right)) / 2;
  const top = (height - size * (scene.top + scene.bottom)) / 2;
  const isDetailed = size >= DETAIL_FROM_PIXELS * devicePixelRatio;
  const side = isDetailed ? 0.88 * size : Math.max(size, 0.8);
  const inset = (size - side) / 2;
  context.clearRect(0, 0, width, height);

  if (isDetailed) {
    // Without these, a spaceship that the scene follows would seem to stand still.
    context.fillStyle = `hsl(${hue} 60% 80% / 0.2)`;
    const dot = devicePixelRatio;
    for (let y = (top % size) - size / 2; y < height; y += size) {
      for (let x = (left % size) - size / 2; x < width; x += size) context.fillRect(x, y, dot, dot);
    }
  }

  const { frames, loop } = film;
  const drawFrame = (time: number, colourOf: (state: number) => string): void => {
    const laps = Math.floor(time / frames.length);
    const cells = frames[time - laps * frames.length];
    const paths: Path2D[] = [];
    for (let at = 0; at < cells.length; at += 3) {
      const x = left + size * (cells[at] + laps * (loop?.dx ?? 0)) + inset;
      const y = top + size * (cells[at + 1] + laps * (loop?.dy ?? 0)) + inset;
      const path = (paths[cells[at + 2]] ??= new Path2D());
      if (isDetailed) path.roundRect(x, y, side, side, side / 4);
      else path.rect(x, y, side, side);
    }
    paths.forEach((path, state) => {
      context.fillStyle = colourOf(state);
      context.fill(path);
    });
  };

  const cellCount = frames[generation % frames.length].length / 3;
  const isTravelling = loop !== null && (loop.dx !== 0 || loop.dy !== 0);
  const past = isTravelling ? TRAIL : loop ? frames.length - 1 : generation;
  for (let age = Math.min(TRAIL, past, Math.floor(MAX_TRAIL_CELLS / cellCount)); age > 0; age--) {
    const opacity = 0.2 * (1 - age / (TRAIL + 1));
    drawFrame(generation - age, () => `hsl(${hue + 15 + 4 * age} 90% 55% / ${opacity})`);
  }
  drawFrame(generation, (state) =>
    state === 1 ? `hsl(${hue} 100% 80%)` : `hsl(${hue + 67 * (state - 1)} 80% 60%)`,
  );
}
