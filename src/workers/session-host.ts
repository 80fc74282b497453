import { transfer } from 'comlink';
import { BoardDocument } from '../life/session/document';
import { Session } from '../life/session/session';
import type { ThreadPool } from '../life/threads/thread-pool';
import { buffersOf } from '../life/view/picture';

/** A session that hands its large buffers to the page, and does not copy them. */
export class SessionHost extends Session {
  constructor(private readonly pool?: ThreadPool) {
    const document = new BoardDocument();
    document.live.pool = pool;
    document.shelf.openStore = async () => (await import('./rule-store')).ruleStore;
    super(document);
  }

  /** Takes effect within a millisecond, and never changes a result. So it is not a command. */
  useThreads(count: number): void {
    if (this.pool) this.pool.threads = count;
  }

  override query: Session['query'] = async (query) => {
    const result = await super.query(query);
    const answer = result.ok && ('draft' in result.value ? result.value.draft : result.value);
    return transfer(result, answer && 'packed' in answer ? [answer.packed.buffer] : []);
  };

  override nextFrame: Session['nextFrame'] = (withPicture, spare) => {
    const result = super.nextFrame(withPicture, spare);
    return transfer(
      result,
      result.ok && result.value?.picture ? buffersOf(result.value.picture) : [],
    );
  };
}
