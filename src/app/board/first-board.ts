import type { HostSettings } from '../core/host-settings';
import { problemOf, type Notices } from '../core/notices';
import type { Simulation } from './simulation';

/** Opens what a visit without a board of its own shows: the host's pattern, or else Setup 1. */
export async function openFirstBoard(
  { client }: Simulation,
  host: HostSettings,
  notices: Notices,
  boardId?: string,
): Promise<void> {
  const start = host.start();
  if (start) {
    const response = await fetch(start, { cache: 'no-cache' }).catch(() => null);
    const source = response?.ok && (await response.blob().catch(() => null));
    const result = source && (await client.execute({ type: 'open', source, boardId }));
    if (result && result.ok) return;
    const cause = result ? problemOf(result) : 'The server did not send it.';
    notices.raise({ text: `The "start" in this site’s config.json was not opened. ${cause}` });
  }
  await client.execute({ type: 'setup', number: 1, boardId });
}
