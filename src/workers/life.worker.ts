import { expose } from 'comlink';
import { holdLifeLock } from './lifeline';
import { Session } from '../life/session/session';

expose(new Session(holdLifeLock()));
