import type { Injector } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { quote } from '../../../life/errors/life-error';
import { CANCELLED } from '../../../life/errors/result';
import { plural } from '../../../life/view/words';
import { Boards, type Board } from '../../board/board';
import { FileOpener } from '../../board/file-opener';
import { MAX_TABS, Tabs, type Fill } from '../../board/tabs';
import { Notices, problemOf } from '../../core/notices';

const MAX_REMARKS = 3;

/** Gives each pattern a tab, with all the rules at hand, and shows the first that opens. */
export async function openInTabs(
  injector: Injector,
  patterns: readonly File[],
  rules: readonly File[],
): Promise<void> {
  const boards = injector.get(Boards);
  const problems = new Set<string>();
  const warnings = new Set<string>();
  const fillWith =
    (source: File): Fill =>
    async ({ simulation: { client } }) => {
      for (const rule of rules) {
        const taken = await client.execute({ type: 'open', source: rule, keepsBoard: true });
        problems.add(problemOf(taken, `${quote(rule.name)} was not opened.`));
      }
      const defaultName = source.name.replace(/(\.\w+)?(\.gz)?$/i, '');
      const result = await client.execute({ type: 'open', source, keepsBoard: true, defaultName });
      if (injector.get(FileOpener).passOnLesson(source, result)) return CANCELLED;
      for (const warning of (result.ok && result.value.warnings) || [])
        warnings.add(`${quote(source.name)}: ${warning}`);
      return result;
    };

  let first: Board | undefined;
  let left = patterns.length;
  for (const file of patterns) {
    if (boards.all().length >= MAX_TABS) break;
    left--;
    const { board, problem } = await injector.get(Tabs).attempt(fillWith(file), { show: !first });
    if (problem) problems.add(`${quote(file.name)} was not opened. ${problem}`);
    first ??= board;
    // The next board's share of the memory depends on what this one has taken.
    if (board?.simulation.client.behind) await firstValueFrom(board.simulation.client.generations$);
  }
  injector.get(FileOpener).opened$.next();

  const remarks = [...problems, ...warnings].filter(Boolean);
  const words = remarks.slice(0, MAX_REMARKS);
  if (remarks.length > words.length)
    words.push(`There were ${plural(remarks.length - words.length, 'more remark')}.`);
  if (left) words.push(`${MAX_TABS} tabs are the limit, so this left out ${plural(left, 'file')}.`);
  if (words.length) injector.get(Notices).warn(words.join(' '));
}
