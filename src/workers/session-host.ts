import { transfer } from 'comlink';
import { Session } from '../life/session/session';

/** A session that hands its large buffers to the page, and does not copy them. */
export class SessionHost extends Session {
  override query: Session['query'] = async (query) => {
    const result = await super.query(query);
    const answer = result.ok && ('draft' in result.value ? result.value.draft : result.value);
    return transfer(result, answer && 'packed' in answer ? [answer.packed.buffer] : []);
  };

  override nextFrame: Session['nextFrame'] = (withPicture, spare) => {
    const result = super.nextFrame(withPicture, spare);
    return transfer(
      result,
      result.ok && result.value?.picture ? [result.value.picture.cells.buffer] : [],
    );
  };
}
