import { inject } from '@angular/core';
import * as v from 'valibot';
import { CHANNEL, METHODS, type Method, type Report } from '../../../embed/messages';
import { parseCount } from '../../../life/common/integers';
import { LifeError, messageOf } from '../../../life/errors/life-error';
import { describeError } from '../../../life/errors/messages';
import type { Summary } from '../../../workers/protocol/session-api';
import { ActiveBoard } from '../../board/board';
import type { Player } from './player';

const Envelope = v.object({ channel: v.literal(CHANNEL), id: v.number() });
const Call = v.object({
  method: v.picklist(METHODS, 'There is no such method.'),
  text: v.optional(v.string('The argument must be a string.')),
});

function needed(text: string | undefined): string {
  if (text === undefined) throw new Error('The argument is missing.');
  return text;
}

const HANDLERS: Record<Method, (player: Player, text?: string) => Promise<void> | undefined> = {
  setOptions: (player, text) => player.setOptions(needed(text)),
  setPattern: (player, source) =>
    player.show(source === undefined ? null : { type: 'open', source }),
  setState: (player, text) => player.show({ type: 'open-link', state: needed(text).trim() }),
  load: (player, text) => player.open({ type: 'open', source: needed(text) }),
  start: (player) => player.start(),
  pause: (player) => player.pause(),
  step: (player, text) => player.step(parseCount(needed(text))),
  getState: () => undefined,
};

/** Lets the page around the frame drive the board, and no other. Call it in an injection context. */
export function obeyParent(player: Player): void {
  const { client } = inject(ActiveBoard)().simulation;
  // A frame keeps its parent for life, and a page from a file has no origin to name.
  const tell = (report: Report): void => parent.postMessage({ channel: CHANNEL, ...report }, '*');
  let told = '';
  const announce = (summary: Summary): void => {
    const state = player.stateOf(summary);
    if (JSON.stringify(state) !== told) tell({ type: 'changed', state });
    told = JSON.stringify(state);
  };

  const answer = async (id: number, message: unknown): Promise<void> => {
    try {
      const { method, text } = v.parse(Call, message);
      await HANDLERS[method](player, text);
      const summary = await player.summary();
      // The options come before the first pattern, and the blank board is no news.
      if (told || method !== 'setOptions') announce(summary);
      tell({ type: 'done', id, state: player.stateOf(summary) });
    } catch (error) {
      const reason = error instanceof LifeError ? describeError(error) : messageOf(error);
      tell({ type: 'refused', id, reason });
    }
  };

  addEventListener('message', ({ source, data }) => {
    const envelope = source === parent ? v.safeParse(Envelope, data) : undefined;
    if (envelope?.success) void player.inTurn(() => answer(envelope.output.id, data), data.method);
  });
  client.generations$.subscribe(({ status }) => announce(status));
  tell({ type: 'ready' });
}
