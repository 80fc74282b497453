import type { Session } from '../../life/session/session';

export type { EngineChoice } from '../../life/engines/engine';
export type * from '../../life/session/api';
export type * from '../../life/session/frame';
export type { Packed } from '../../life/storage/packed';

export type SessionApi = Pick<Session, 'execute' | 'query' | 'look' | 'nextFrame'>;
