import { LifeError, messageOf } from '../life/errors/life-error';

/** Asks the host for one of its files. The body is left to the caller. */
export async function fetchHostFile(address: string): Promise<Response> {
  const answer = await fetch(address, { cache: 'no-cache' }).catch(messageOf);
  if (typeof answer !== 'string' && answer.ok) return answer;
  const detail = typeof answer === 'string' ? answer : `the server answers ${answer.status}`;
  throw new LifeError('cannot-read', { file: pathOf(address), detail });
}

export const pathOf = (address: string): string => decodeURIComponent(new URL(address).pathname);

export const bytesIn = async (response: Response): Promise<Uint8Array> =>
  new Uint8Array(await response.arrayBuffer());
