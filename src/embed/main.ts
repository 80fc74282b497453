import { defineLifeBoard } from './life-board';

defineLifeBoard(new URL('./', import.meta.url).href);
