import type { Commands } from '../api';
import { Job, loaded } from '../command-queue';
import type { Tools } from '../tools/tools';
import type { Answer, Context, Handlers } from './handler';

/** The tools' code is fetched on first use. */
const tool =
  <Type extends keyof Tools>(type: Type, label: string) =>
  ({ document }: Context, command: Commands[Type]): Job<Answer> =>
    new Job(label, function* () {
      const { TOOLS } = yield* loaded(import('../tools/tools'));
      return yield* TOOLS[type](document, command);
    });

export const TOOLS = {
  retime: tool('retime', 'Stepping the cells'),
  advance: tool('advance', 'Advancing the cells'),
  shrink: tool('shrink', 'Shrinking the selection'),
  'select-object': tool('select-object', 'Finding the object'),
  tile: tool('tile', 'Tiling'),
  stamp: tool('stamp', 'Copying'),
} satisfies Partial<Handlers>;
