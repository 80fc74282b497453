import { LIMITS } from '../../common/limits';
import { readNotes } from '../../notes/notes';
import {
  checkLength,
  withLabels,
  withLabelsMoved,
  withLabelText,
  withProse,
} from '../../notes/edits';
import type { PatternInfo } from '../../patterns/universe';
import type { Commands, LabelKey, Outcome } from '../api';
import type { BoardDocument } from '../document';
import { scriptWarnings } from '../arrival';
import type { Context, Handlers } from './handler';

const has = ({ identity }: BoardDocument, { index, text }: LabelKey): boolean =>
  readNotes(identity.info).labels[index]?.text === text;

function describe({ document }: Context, command: Commands['describe']): Outcome {
  const { info } = document.identity;
  const before = readNotes(info);
  const { description = before.description, script = before.script } = command;
  let change: Partial<PatternInfo> = {};
  for (const key of ['name', 'author'] as const) {
    const text = command[key]?.trim() ?? info[key];
    if (text === info[key]) continue;
    checkLength(key, text, LIMITS.nameLength);
    change = { ...change, [key]: text };
  }
  if (description !== before.description || script !== before.script) {
    change = { ...change, ...withProse(info, description, script) };
  }
  if (Object.keys(change).length > 0) document.annotate(change);
  return { warnings: script === before.script ? [] : scriptWarnings(document.identity.info) };
}

export const NOTES = {
  describe,
  'add-label'({ document }, { at, text, cellPixels }) {
    const label = { x: at.x, y: at.y, dx: 0, dy: 0, zoom: cellPixels, text };
    if (text.trim()) document.annotate(withLabels(document.identity.info, [label]));
  },
  'move-label'({ document }, { label, by }) {
    if (!has(document, label)) return;
    document.annotate(withLabelsMoved(document.identity.info, by, label.index));
  },
  'edit-label'({ document }, { label, text }) {
    if (!has(document, label) || text === label.text) return;
    document.annotate(withLabelText(document.identity.info, label.index, text));
  },
  'toggle-loop': ({ document: { identity } }) => void (identity.loops = !identity.loops),
} satisfies Partial<Handlers>;
