import { describeError } from '../../../errors/messages';
import { csvField } from '../../../search/report';
import type { Diagnosis, Mark } from '../verdict';
import { feedbackOn } from './feedback';

const LABELS: Record<Diagnosis, string> = {
  'never-updates': 'Never updates the board',
  'all-die': 'Never fills in the new board',
  'updates-in-place': 'Updates in place',
  'counts-itself': 'Counts the cell itself',
  'wrong-neighbours': 'Overlooks neighbours',
  'shared-rows': 'All rows are one list',
  'wrong-edges': 'Wrong edges',
  'swaps-axes': 'Swaps rows and columns',
  'wrong-row-length': 'Wrong row length',
  'skips-generations': 'Skips generations',
  'other-rule': 'Another rule',
  'wrong-start': 'Wrong start',
  'wrong-length': 'Wrong number of generations',
};

/** The exit status that the file would have alone. */
export const statusOf = ({ result }: Mark): 0 | 1 | 2 =>
  !result.ok ? 2 : result.value.correct ? 0 : 1;

function outcomeOf({ result }: Mark): string {
  if (!result.ok) return 'No verdict';
  const { correct, diagnosis } = result.value;
  return correct ? 'Correct' : diagnosis ? LABELS[diagnosis] : 'Another mistake';
}

/** The verdict in a few words. */
export const labelOf = (mark: Mark): string =>
  outcomeOf(mark) + (mark.result.ok && mark.result.value.likely ? ' (likely)' : '');

/** The verdict in a sentence or two. */
export const detailOf = ({ result }: Mark): string =>
  result.ok
    ? (result.value.suspects[0]?.title ?? result.value.summary)
    : describeError(result.error);

/** How many files have each outcome: the correct ones, the mistakes by frequency, and the unread. */
export function tallyOf(
  marks: readonly Mark[],
): { label: string; count: number; status: number }[] {
  const rows = new Map<string, { label: string; count: number; status: number }>();
  for (const mark of marks) {
    const label = outcomeOf(mark);
    rows.set(label, { label, count: (rows.get(label)?.count ?? 0) + 1, status: statusOf(mark) });
  }
  return [...rows.values()].sort((a, b) => a.status - b.status || b.count - a.count);
}

export function csvOf(marks: readonly Mark[]): string {
  const rows = marks.map((mark) => {
    const verdict = mark.result.ok ? mark.result.value : undefined;
    return [
      // A terminal would obey the control characters in a name.
      mark.file.replace(/(?![\t\n\r])\p{Cc}/gu, '\ufffd'),
      `${statusOf(mark)}`,
      `${verdict?.generation ?? ''}`,
      verdict?.diagnosis ?? '',
      `${verdict?.likely ?? ''}`,
      detailOf(mark),
    ];
  });
  return [['file', 'status', 'generation', 'diagnosis', 'likely', 'detail'], ...rows]
    .map((row) => `${row.map(csvField).join(',')}\n`)
    .join('');
}

export interface FeedbackFile {
  readonly name: string;
  readonly text: string;
}

/** A text for each student, under a name that is no path and that no other has, in any letter case. */
export function feedbackFiles(marks: readonly Mark[]): FeedbackFile[] {
  const taken = new Set<string>();
  return marks.map((mark) => {
    const stem = mark.file
      .replace(/^.*\.zip\//is, '')
      .replace(/\.\w{1,4}$/, '')
      .replace(/[^\p{L}\p{N}\p{M} _()-]+/gu, '-')
      .replace(/^[ -]+/, '');
    // Either end of a long path may be the part that names the student.
    const letters = [...stem];
    const ends = [...letters.slice(0, 30), '-', ...letters.slice(-29)];
    const short = (letters.length > 60 ? ends : letters).join('') || 'output';
    let name = `${short}-feedback.txt`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++)
      name = `${short}-${copy}-feedback.txt`;
    taken.add(name.toLowerCase());
    const lines = mark.result.ok
      ? feedbackOn(mark.result.value)
      : [`No verdict. ${detailOf(mark)}`];
    return { name, text: [mark.file.replace(/\p{Cc}/gu, '\ufffd'), '', ...lines, ''].join('\n') };
  });
}
