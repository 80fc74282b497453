import { HOME } from '../../life/view/camera';
import type { Look } from '../../life/view/picture';
import { THEMES } from '../../life/view/themes';
import { Painter } from './painter';
import { pictureOf } from './testing/pictures';

/** Cells are 8 pixels wide, and the board's corner is at (20, 20). */
const LOOK: Look = {
  view: { camera: HOME, width: 200, height: 200, pixelRatio: 1, offsetRows: false },
  palette: THEMES[0].light!,
  gridLines: true,
};
const EVERYTHING = [[0, 0, 200, 200]];
/** The cell in column 10 and row 10, which is (0, 0), and the 5 pixels that it may reach beyond. */
const MIDDLE_CELL = [[95, 95, 18, 18]];
const ORIGIN = [{ x: 0n, y: 0n }];

/** A canvas whose context does nothing but note the rectangles that it is clipped to. */
class RecordingCanvas extends EventTarget {
  readonly clips: number[][] = [];

  constructor(
    public width: number,
    public height: number,
  ) {
    super();
  }

  getContext() {
    const known = { canvas: this, rect: (...box: number[]) => this.clips.push(box) };
    return new Proxy(known, { get: (_, name) => Reflect.get(known, name) ?? (() => undefined) });
  }
}

describe('the painter', () => {
  let painter: Painter;
  let canvas: RecordingCanvas;
  let frames: (() => void)[];

  /** What has been painted since this was last asked, once the screen has had its next frame. */
  const painted = () => {
    for (const frame of frames.splice(0)) frame();
    return canvas.clips.splice(0);
  };

  beforeEach(() => {
    frames = [];
    Object.assign(globalThis, {
      OffscreenCanvas: RecordingCanvas,
      ImageData: Object,
      requestAnimationFrame: (frame: () => void) => frames.push(frame),
    });
    [painter, canvas] = [new Painter(), new RecordingCanvas(300, 150)];
    painter.attach(canvas as unknown as OffscreenCanvas);
    painter.setLook(LOOK);
    painter.show(pictureOf([[2, 2]]), 0);
    expect(painted()).toEqual(EVERYTHING);
  });

  it('gives up its pixels when it is detached, and shows nothing of that board on the next', () => {
    painter.echo({ stroke: 1, cells: ORIGIN, ink: 1 }, 9);
    painted();
    painter.detach();
    expect(canvas.width).toBe(0);
    canvas = new RecordingCanvas(300, 150);
    painter.attach(canvas as unknown as OffscreenCanvas);
    painter.setLook(LOOK);
    expect(painted()).toEqual([]);
    const picture = pictureOf([]);
    expect(painter.show(picture, 0)).toBeUndefined();
    expect([painted(), picture.cells.includes(1)]).toEqual([EVERYTHING, false]);
  });

  it('paints nothing when nothing changed, and asks for no frame', () => {
    painter.show(pictureOf([[2, 2]]), 0);
    expect(frames).toEqual([]);
    expect(painted()).toEqual([]);
  });

  it('paints only around what changed, and hands the old buffer back', () => {
    const picture = pictureOf([
      [2, 2],
      [10, 10],
    ]);
    painter.show(picture, 0);
    expect(painted()).toEqual(MIDDLE_CELL);
    expect(painter.show(pictureOf([[2, 2]]), 0)).toBe(picture.cells.buffer);
  });

  it.each<[string, Partial<Look>]>([
    ['camera', { view: { ...LOOK.view, camera: { ...HOME, dx: 0.5 } } }],
    ['theme', { palette: THEMES[0].dark }],
    ['grid', { gridLines: false }],
  ])('paints everything, once, for another %s', (_, change) => {
    painter.setLook({ ...LOOK, ...change });
    painter.setLook({ ...LOOK, ...change });
    painter.show(pictureOf([[2, 2]]), 0);
    expect(painted()).toEqual(EVERYTHING);
  });

  describe('after a zoom', () => {
    const zoomTo = (zoom: number) =>
      painter.setLook({ ...LOOK, view: { ...LOOK.view, camera: { ...HOME, zoom } } });
    const paintedAfter = (ms: number) => (jest.advanceTimersByTime(ms), painted());

    beforeEach(() => {
      jest.useFakeTimers();
      painter.setLook(LOOK);
      paintedAfter(1000);
      zoomTo(4);
    });
    afterEach(() => jest.useRealTimers());

    it('paints once, if the new picture comes soon', () => {
      expect(paintedAfter(15)).toEqual([]);
      painter.show(pictureOf([[2, 2]]), 0);
      expect([painted(), paintedAfter(100)]).toEqual([EVERYTHING, []]);
    });

    it('scales the old picture, if the new one is late', () => {
      expect(paintedAfter(25)).toEqual(EVERYTHING);
    });

    it('shows a click at once, in the new view', () => {
      painter.echo({ stroke: 1, cells: ORIGIN, ink: 1 }, 1);
      expect(canvas.clips).toEqual(EVERYTHING);
    });

    it('follows the rest of a pinch without waiting', () => {
      for (const zoom of [4.1, 4.2, 4.3]) {
        jest.advanceTimersByTime(16);
        zoomTo(zoom);
        expect(painted()).toEqual(EVERYTHING);
      }
    });
  });

  it('paints everything at a new size, and after the canvas was lost', () => {
    painter.setLook({ ...LOOK, view: { ...LOOK.view, width: 320 } });
    expect(painted()).toEqual([[0, 0, 320, 200]]);
    expect(canvas.width).toBe(320);
    canvas.dispatchEvent(new Event('contextrestored'));
    expect(painted()).toEqual([[0, 0, 320, 200]]);
  });

  it('echoes a click at once, and keeps it until a picture has caught up', () => {
    painter.echo({ stroke: 1, cells: ORIGIN, ink: 'toggle' }, 1);
    expect(painted()).toEqual(MIDDLE_CELL);
    painter.show(pictureOf([[2, 2]]), 0);
    expect(painted()).toEqual([]);
    painter.show(pictureOf([[2, 2]]), 1);
    expect(painted()).toEqual(MIDDLE_CELL);
  });

  it('guesses at a toggle by the first cell that it shows, for the whole stroke', () => {
    const picture = pictureOf([
      [2, 2],
      [10, 10],
    ]);
    painter.show(picture, 0);
    painter.echo({ stroke: 1, cells: [{ x: -8n, y: -8n }], ink: 'toggle' }, 1);
    painter.echo({ stroke: 1, cells: [{ x: 5n, y: 5n }, ...ORIGIN], ink: 'toggle' }, 2);
    expect(picture.cells.includes(1)).toBe(false);
  });
});
