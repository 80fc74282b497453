import { formatCount } from '../common/integers';
import { ANALYSIS_MESSAGES } from './analysis-messages';
import { API_MESSAGES } from './api-messages';
import { COLLECTION_MESSAGES } from './collection-messages';
import { COMMAND_LINE_MESSAGES } from './command-line-messages';
import { ENGINE_MESSAGES } from './engine-messages';
import { FILE_MESSAGES } from './file-messages';
import { LESSON_MESSAGES } from './lesson-messages';
import { LifeError, messageOf, quote, type ErrorData } from './life-error';
import { RULE_FILE_MESSAGES } from './rule-file-messages';
import { RULE_MESSAGES } from './rule-messages';
import { SEARCH_MESSAGES } from './search-messages';
import { SESSION_MESSAGES } from './session-messages';

const runStopped = (p: { generation: bigint; cause: ErrorData }): string =>
  `The run stopped at generation ${formatCount(p.generation)}. ${describeError(p.cause)}`;

/** The English for each error code. Only the page, the command line and the API import this. */
export const MESSAGES = {
  ...ANALYSIS_MESSAGES,
  ...API_MESSAGES,
  ...COLLECTION_MESSAGES,
  ...COMMAND_LINE_MESSAGES,
  ...ENGINE_MESSAGES,
  ...FILE_MESSAGES,
  ...LESSON_MESSAGES,
  ...RULE_FILE_MESSAGES,
  ...RULE_MESSAGES,
  ...SEARCH_MESSAGES,
  ...SESSION_MESSAGES,
  'config-unreadable': (p: { detail: string }): string =>
    `The settings cannot be read: ${p.detail}.`,
  'config-key': (p: { key: string; detail: string }): string => `${quote(p.key)} ${p.detail}.`,
  // These wrap another error, so they stand beside `describeError`.
  'at-line': (p: { line: number; cause: ErrorData }): string =>
    `Line ${p.line}: ${describeError(p.cause)}`,
  'edges-invalid': (p: { text: string; cause: ErrorData }): string =>
    `The edges ${quote(`:${p.text}`)} are not valid. ${describeError(p.cause)}`,
  'check-start-invalid': (p: { cause: ErrorData }): string =>
    `The starting board cannot be used. ${describeError(p.cause)}`,
  'cannot-load-search': (p: { file: string; cause: ErrorData }): string =>
    `Cannot use ${quote(p.file, 300)}. ${describeError(p.cause)}`,
  'cannot-merge': (p: { file: string; other: string; cause: ErrorData }): string =>
    `Cannot merge ${quote(p.file, 300)} and ${quote(p.other, 300)}. ${describeError(p.cause)}`,
  'cannot-resume': (p: { file: string; cause: ErrorData }): string =>
    `${quote(p.file, 300)} holds another search than this. ${describeError(p.cause)} Give --output another file.`,
  'rule-missing': ({ name, cause }: { name: string; cause?: ErrorData }): string =>
    cause
      ? `${describeError(cause)} If it is a rule table, supply ${quote(`${name}.rule`, 300)}.`
      : `The rule is not built in, and needs the file ${quote(`${name}.rule`, 300)}. In the page, drop that file. On the command line, give its folder with --rules.`,
  'in-file': (p: { file: string; cause: ErrorData }): string =>
    `In ${quote(p.file, 300)}: ${describeError(p.cause)}`,
  'in-step': (p: { step: number; cause: ErrorData }): string =>
    `Step ${p.step}: ${describeError(p.cause)}`,
  'run-stopped': runStopped,
  'run-out-of-memory': (p: { generation: bigint; cause: ErrorData }): string =>
    `${runStopped(p)} Raise the limit with --max-memory.`,
};

export function describeError({ code, params }: ErrorData): string {
  return (MESSAGES[code] as (params?: object) => string)(params);
}

/** The sentence for anything that was thrown. */
export const explain = (error: unknown): string =>
  error instanceof LifeError ? describeError(error) : messageOf(error);
