import { LifeError } from '../errors/life-error';
import { awaiting, type Work } from './command-queue';

type Code = typeof import('./on-demand');

let code: Code | undefined;

export const fetchOnDemand = (): Promise<Code> => import('./on-demand');

/** The file formats and the tools. The first use sleeps until they have come. */
export function* onDemand(): Work<Code> {
  code ??= yield* awaiting(fetchOnDemand());
  if (!code) throw new LifeError('code-not-loaded');
  return code;
}
