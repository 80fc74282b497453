import { transfer } from 'comlink';
import { countTowardsCollection } from '../life/common/garbage';
import { BoardDocument } from '../life/session/document';
import { fetchOnDemand } from '../life/session/load-on-demand';
import { Session, type Share } from '../life/session/session';
import type { ThreadPool } from '../life/threads/thread-pool';
import { buffersOf } from '../life/view/picture';

/** After the first screen, and before Copy or Paste would have to wait for the connection. */
const PREFETCH_AFTER_MS = 1000;
/** Left alone, a worker gathers some 40 MB of garbage, which adds up over several tabs. */
const COLLECT_IN_BACKGROUND_MS = 10_000;

/** A session that hands its large buffers to the page, and does not copy them. */
export class SessionHost extends Session {
  private prefetch?: unknown;
  private collecting?: ReturnType<typeof setInterval>;

  constructor(private readonly pool?: ThreadPool) {
    const document = new BoardDocument();
    document.live.pool = pool;
    document.shelf.openStore = async () => (await import('./rule-store')).ruleStore;
    document.shelf.download = async (address) => {
      const { bytesIn, fetchHostFile } = await import('./host-file');
      return bytesIn(await fetchHostFile(address));
    };
    super(document);
  }

  /** Takes effect within a millisecond, and never changes a result. So it is not a command. */
  useThreads(count: number): void {
    if (this.pool) this.pool.threads = count;
  }

  override useShare(share: Share): void {
    super.useShare(share);
    if (share.time >= 1) this.stopCollecting();
    else this.collecting ??= setInterval(() => countTowardsCollection(), COLLECT_IN_BACKGROUND_MS);
  }

  override close(): void {
    super.close();
    this.stopCollecting();
  }

  override query: Session['query'] = async (query) => {
    const result = await super.query(query);
    const answer = result.ok && ('draft' in result.value ? result.value.draft : result.value);
    return transfer(result, answer && 'packed' in answer ? [answer.packed.buffer] : []);
  };

  override nextFrame: Session['nextFrame'] = (withPicture, spare) => {
    const result = super.nextFrame(withPicture, spare);
    if (result.ok && result.value) {
      this.prefetch ??= setTimeout(() => fetchOnDemand().catch(() => undefined), PREFETCH_AFTER_MS);
    }
    return transfer(
      result,
      result.ok && result.value?.picture ? buffersOf(result.value.picture) : [],
    );
  };

  private stopCollecting(): void {
    clearInterval(this.collecting);
    this.collecting = undefined;
  }
}
