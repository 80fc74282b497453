import type { Board } from '../../board/board';
import { Notices } from '../../core/notices';
import { Settings } from '../../core/settings/settings';
import { JobQueue } from '../../core/workers/job-queue';

/** It never ends and never outgrows the view, so it can be watched for as long as one likes. */
const SHOWPIECE = 'gabriels-p138';

/** Opens a striking classic, and runs it with trails. */
export async function runShowpiece(board: Board): Promise<void> {
  const { injector } = board;
  const listed = await injector.get(JobQueue).run({ type: 'classics' }, { isUrgent: true });
  const classic = injector
    .get(Notices)
    .unwrap(listed)
    ?.find(({ id }) => id === SHOWPIECE);
  if (typeof classic?.source !== 'string') return;
  if (!(await board.execute({ type: 'open', source: classic.source, name: classic.name }))) return;
  injector.get(Settings).change({ trails: true });
  board.camera.closeUp();
  await board.execute({ type: 'start' });
}
