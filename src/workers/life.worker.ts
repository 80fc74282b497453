import { expose } from 'comlink';
import { holdLifeLock } from './session/life-lock';
import { Session } from './session/session';

expose(new Session(holdLifeLock()));
