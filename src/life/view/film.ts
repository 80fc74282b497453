/** A short run of a pattern, for a preview. */
export interface Film {
  /** For each generation, triples of x, y and state. None if the pattern is too large. */
  readonly frames: readonly Int32Array[];
  /** The first frame follows the last, moved by this much. Null if the film just ends. */
  readonly loop: { readonly dx: number; readonly dy: number } | null;
}

/** The part of the plane that a preview shows, in cells. */
export interface Scene {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How much of the way to a grown pattern's outline the scene goes in a generation. */
const EASING = 0.25;

function widened(scene: Scene, cells: Int32Array, dx = 0, dy = 0): Scene {
  let { left, top, right, bottom } = scene;
  for (let at = 0; at < cells.length; at += 3) {
    left = Math.min(left, cells[at] - dx);
    right = Math.max(right, cells[at] - dx + 1);
    top = Math.min(top, cells[at + 1] - dy);
    bottom = Math.max(bottom, cells[at + 1] - dy + 1);
  }
  return { left, top, right, bottom };
}

const between = (from: Scene, to: Scene, share: number): Scene => ({
  left: from.left + (to.left - from.left) * share,
  top: from.top + (to.top - from.top) * share,
  right: from.right + (to.right - from.right) * share,
  bottom: from.bottom + (to.bottom - from.bottom) * share,
});

/**
 * The scene at any time, whole or not. It keeps pace with a spaceship, stands still on an
 * oscillator, and widens with anything else.
 */
export function cameraFor({ frames, loop }: Film): (time: number) => Scene {
  const nothing = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  if (loop) {
    const vx = loop.dx / frames.length;
    const vy = loop.dy / frames.length;
    const { left, top, right, bottom } = frames.reduce(
      (scene, cells, time) => widened(scene, cells, vx * time, vy * time),
      nothing,
    );
    return (time) => ({
      left: left + vx * time,
      top: top + vy * time,
      right: right + vx * time,
      bottom: bottom + vy * time,
    });
  }
  let reached = widened(nothing, frames[0]);
  let eased = reached;
  const scenes = frames.map((cells) => {
    reached = widened(reached, cells);
    return (eased = between(eased, reached, EASING));
  });
  const sceneAt = (time: number): Scene => scenes[Math.min(time, scenes.length - 1)];
  return (time) => between(sceneAt(Math.floor(time)), sceneAt(Math.ceil(time)), time % 1);
}
