// Rounds come tens of thousands of times a second. In JavaScript, each thread would have them
// compiled anew, and the compiler would take a core from the threads just as they set out.
import { Assembler, type Call } from '../kernel/assembler';
import { atomic, i32, select, type Code } from '../kernel/instructions';
import { CHUNKS_PER_SHARE, CONTROL, LINE_WORDS } from './rounds';

/** Waking a thread takes longer than the usual wait, so a thread first looks this many times. */
const SPINS = 120_000;
/** A share's word has the place of its first free chunk, the place after its last, and the serial. */
const PLACE_BITS = 6;
const PLACE_MASK = 2 ** PLACE_BITS - 1;

const at = (name: keyof typeof CONTROL): number => 4 * CONTROL[name];
const wordOf = (share: Code): Code => i32.add(i32.mul(share, 4 * LINE_WORDS), at('shares'));

/** Says whether a word of the control block comes to differ from a value soon. */
function defineChangesSoon(assembler: Assembler): Call {
  return assembler.define('', 2, (body, address, value) => {
    const spins = body.local('i32', SPINS);
    body.repeat(() => {
      body.increase(spins, -1);
      return i32.and(i32.eq(atomic.load(address), value), i32.ne(spins, 0));
    });
    return i32.ne(spins, 0);
  });
}

/**
 * Steps chunks until none is left. Another's share is taken from its back, so that much the same
 * cells change hands in each round. Between distant cores, moving them costs as much as a step.
 */
function defineTakeChunks(assembler: Assembler, stepRange: Call): Call {
  return assembler.define('', 3, (body, serial, share, shares) => {
    const chunks = body.local('i32', i32.mul(shares, CHUNKS_PER_SHARE));
    const done = body.local('i32');
    const sum = body.local('i32');
    // The round is read only now: it cannot end, or change, while this thread holds a chunk.
    const step = (chunk: Code): void => {
      const [first, end, ...values] = [0, 4, 8, 12, 16].map((word) => i32.load(at('range'), word));
      const startOf = (each: Code): Code =>
        body.local('i32', i32.add(first, i32.div(i32.mul(i32.sub(end, first), each), chunks)));
      const [from, to] = [chunk, i32.add(chunk, 1)].map(startOf);
      body.when(i32.ne(from, to), () => body.increase(sum, stepRange(from, to, ...values)));
      body.increase(done, 1);
    };
    const isThief = body.local('i32');
    body.times(shares, () => {
      body.repeat(() => {
        const word = body.local('i32', atomic.load(wordOf(share)));
        const front = body.local('i32', i32.and(word, PLACE_MASK));
        const back = body.local('i32', i32.and(i32.shr(word, PLACE_BITS), PLACE_MASK));
        const hasChunk = i32.and(
          i32.eq(i32.shr(word, 2 * PLACE_BITS), serial),
          i32.lt(front, back),
        );
        const rest = select(isThief, i32.sub(word, 1 << PLACE_BITS), i32.add(word, 1));
        const isTaken = i32.eq(atomic.compareExchange(wordOf(share), word, rest), word);
        const chunk = i32.add(
          i32.mul(share, CHUNKS_PER_SHARE),
          select(isThief, i32.sub(back, 1), front),
        );
        body.when(hasChunk, () => body.when(isTaken, () => step(chunk)));
        return hasChunk;
      });
      body.set(share, i32.rem(i32.add(share, 1), shares));
      body.set(isThief, 1);
    });
    body.when(done, () => {
      body.set(sum, atomic.add(at('sum'), sum));
      body.increase(done, atomic.add(at('done'), done));
      body.when(i32.eq(done, chunks), () => body.emit(atomic.notify(at('done'))));
    });
  });
}

/** The code of `Rounds`. */
export function compileRounds(): WebAssembly.Module {
  const assembler = new Assembler();
  const takeChunks = defineTakeChunks(assembler, assembler.import('stepRange', 5));
  const changesSoon = defineChangesSoon(assembler);

  assembler.define('lead', 7, (body, serial, shares, ...range) => {
    range.forEach((value, place) => body.emit(i32.store(at('range'), value, 4 * place)));
    body.emit([i32.store(at('done'), 0), i32.store(at('sum'), 0)]);
    const share = body.local('i32');
    body.times(shares, () => {
      body.emit(
        atomic.store(
          wordOf(share),
          i32.or(i32.shl(serial, 2 * PLACE_BITS), CHUNKS_PER_SHARE << PLACE_BITS),
        ),
      );
      body.increase(share, 1);
    });
    body.emit(atomic.store(at('round'), i32.add(i32.load(at('round')), 1)));
    body.emit(atomic.notify(at('round')));
    body.emit(takeChunks(serial, 0, shares));
    const done = body.local('i32');
    const goesOn = body.local('i32');
    body.repeat(() => {
      body.set(done, atomic.load(at('done')));
      body.set(goesOn, i32.lt(done, i32.mul(shares, CHUNKS_PER_SHARE)));
      body.when(goesOn, () => body.set(goesOn, changesSoon(at('done'), done)));
      return goesOn;
    });
    return done;
  });

  assembler.define('follow', 3, (body, serial, share, shares) => {
    const round = body.local('i32');
    const goesOn = body.local('i32');
    body.repeat(() => {
      body.set(round, atomic.load(at('round')));
      body.set(goesOn, i32.eq(atomic.load(at('serial')), serial));
      body.when(goesOn, () => {
        body.emit(takeChunks(serial, share, shares));
        body.set(goesOn, changesSoon(at('round'), round));
      });
      return goesOn;
    });
    return round;
  });
  return assembler.finish().module(true);
}
