import { LifeError } from '../life-error';
import { describeError } from '../messages';

// In specs an error's message is its sentence, so that `toThrow('words')` checks what people read.
Object.defineProperty(LifeError.prototype, 'message', {
  get(this: LifeError) {
    return describeError(this);
  },
});
