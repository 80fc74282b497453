import { formatCount } from '../common/integers';
import { LIMITS, MEGABYTE } from '../common/limits';
import { quote } from './life-error';

/** Errors in a `.rule` file, and in the archives that bring them. */
export const RULE_FILE_MESSAGES = {
  'rule-file-too-large': () =>
    `The rule file is over the limit of ${LIMITS.ruleFileBytes / MEGABYTE} MB.`,
  'rule-file-name': () =>
    'A rule file starts with @RULE and a name of letters, digits, "-" and "_".',
  'rule-file-other': (p: { file: string; name: string }) =>
    `The name after @RULE in ${quote(p.file, 300)} is ${quote(p.name)}, and must be that of the file.`,
  'rule-file-empty': () => 'The rule file has no @TABLE and no @TREE section.',
  'rule-file-line': (p: { text: string }) => `${quote(p.text)} is not understood here.`,
  'rule-file-lacks': (p: { what: string }) => `${p.what} must be given first.`,
  'rule-file-value': (p: { what: string; text: string; allowed: string }) =>
    `${p.what} must be ${p.allowed}, not ${quote(p.text)}.`,
  'rule-file-entries': (p: { found: number; expected: number }) =>
    `The line needs ${p.expected} entries, and has ${p.found}.`,
  'rule-file-variable': (p: { text: string }) =>
    `${quote(p.text)} is neither a state nor a variable that is defined above.`,
  'rule-file-output': (p: { text: string }) =>
    `The result ${quote(p.text)} must be a state, or a variable that is among the inputs.`,
  'rule-tree-node': (p: { node: number; depth: number }) =>
    `Node ${p.node} is not an earlier node of depth ${p.depth}.`,
  'rule-too-complex': () =>
    `The rule expands past the limit of ${formatCount(LIMITS.ruleTransitions)} transitions or ${formatCount(LIMITS.ruleTreeEntries)} tree entries.`,
  'archive-damaged': (p: { detail: string }) =>
    `The zip archive is damaged or cannot be unpacked (${p.detail}).`,
  'archive-too-large': () =>
    `The zip archive is over the limit of ${formatCount(LIMITS.archiveEntries)} entries or ${LIMITS.fileBytes / MEGABYTE} MB unpacked.`,
  'archive-without-pattern': () => 'The zip archive holds no pattern file.',
};
