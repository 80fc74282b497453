import type { Commands } from '../api';
import { Job } from '../command-queue';
import { onDemand } from '../load-on-demand';
import type { Tools } from '../tools/tools';
import type { Answer, Context, Handlers } from './handler';

const tool =
  <Type extends keyof Tools>(type: Type, label: string) =>
  ({ document }: Context, command: Commands[Type]): Job<Answer> =>
    new Job(label, function* () {
      const { TOOLS } = yield* onDemand();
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
