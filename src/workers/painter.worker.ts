import { expose } from 'comlink';
import { Painter } from './painter/painter';

expose(new Painter());
