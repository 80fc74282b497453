import type { SessionHost } from '../session-host';

export type { EngineChoice } from '../../life/engines/engine';
export type { Label } from '../../life/notes/notes';
export type * from '../../life/session/api';
export type * from '../../life/session/frame';
export type { Share } from '../../life/session/session';
export type { Packed } from '../../life/storage/packed';

export type SessionApi = Pick<
  SessionHost,
  | 'execute'
  | 'query'
  | 'look'
  | 'nextFrame'
  | 'useThreads'
  | 'useShare'
  | 'makeWay'
  | 'offer'
  | 'follow'
  | 'learn'
  | 'endComparison'
>;
