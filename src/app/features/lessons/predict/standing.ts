import type { Status } from '../../../../workers/protocol/session-api';

/** Names a board as it stands, or as it will after some generations without an edit. */
export const standingOf = (status: Status | null | undefined, later = 0n): string =>
  status ? `${status.boardId} ${status.generation + later} ${status.edits}` : '';
