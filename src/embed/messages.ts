/** Marks the messages between a `<life-board>` and its frame. A page gets many others. */
export const CHANNEL = 'life-board';

/** An embed's options: the parameters beside `?embed`, and the element's attributes. */
export const OPTIONS = ['autoplay', 'loop', 'speed', 'theme', 'readonly', 'controls'] as const;

export const MAX_LOOP = 1_000_000_000;
/** In generations a second. */
export const MAX_SPEED = 1_000_000;

/** The first three carry the element's attributes, and the rest are its methods. */
export const METHODS = [
  ...(['setOptions', 'setPattern', 'setState'] as const),
  ...(['load', 'start', 'pause', 'step', 'getState'] as const),
] as const;
export type Method = (typeof METHODS)[number];

export interface BoardState {
  /** This and the population are decimal, since they can pass 2^53. */
  readonly generation: string;
  readonly population: string;
  readonly rule: string;
  readonly running: boolean;
}

/** What the frame says. A call is `{channel, id, method, text?}`, and its answer has the same `id`. */
export type Report =
  | { readonly type: 'ready' }
  | { readonly type: 'changed'; readonly state: BoardState }
  | { readonly type: 'done'; readonly id: number; readonly state: BoardState }
  | { readonly type: 'refused'; readonly id: number; readonly reason: string };
