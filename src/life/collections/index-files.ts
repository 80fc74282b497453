import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { errorData, LifeError } from '../errors/life-error';
import { failure } from '../errors/result';
import { families } from '../families/loader';
import { isZip } from '../formats/archive';
import { readPattern } from '../formats/read';
import type { FindRule } from '../formats/rule-sources';
import { isFilmable } from '../library/film';
import { thumbnailOf } from '../rendering/thumbnail';
import { missingRule } from '../rules/parse-rule';
import { ruleFileOf } from '../rules/rule';
import { patternText } from '../storage/text';
import type { Indexed, SourceFile } from './collection';
import { codeKey, fingerprintOf, shapeKeyOf } from './fingerprint';

const PATTERN_ENDING = /\.(rle|mc|mcl|lif|life|cells|txt|zip)(\.gz)?$/i;
const RULE_NAME = /([^/]*)\.rule$/i;
const HIDDEN = /(^|\/)(__MACOSX\/|\.[^./])/;
const MAX_NAME_LENGTH = 120;
const MAX_DESCRIPTION_LENGTH = 240;
/** A preview reads its file anew, which must be quick. */
const MAX_PREVIEW_BYTES = 100_000;

const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const stemOf = (path: string): string => fileNameOf(path).replace(PATTERN_ENDING, '');
const isPattern = (path: string): boolean =>
  PATTERN_ENDING.test(path) || !fileNameOf(path).includes('.');

/** What systems leave in folders unasked. It is passed over in silence. */
export const isHidden = (path: string): boolean => HIDDEN.test(path);

export function checkSize(sizes: readonly number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > LIMITS.archiveEntries || bytes > LIMITS.fileBytes)
    throw new LifeError('collection-too-large');
}

export function* filesOfZip(bytes: Uint8Array): Task<SourceFile[]> {
  if (!isZip(bytes)) throw new LifeError('archive-damaged', { detail: 'it is no zip archive' });
  const damaged: SourceFile[] = [];
  const files = yield* families().unzip(
    bytes,
    () => true,
    (path, error) => damaged.push({ path, content: error }),
  );
  return [...[...files].map(([path, content]) => ({ path, content })), ...damaged];
}

/**
 * Reads every pattern among some files. One that cannot be read is noted and skipped. A pattern's
 * rule file may be among the files.
 */
export function* indexFiles(given: readonly SourceFile[]): Task<Indexed> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const files = given.filter(({ path }) => !isHidden(path)).sort((a, b) => compare(a.path, b.path));
  const rules = new Map<string, ReturnType<FindRule>>();
  for (const { path, content } of files) {
    const name = RULE_NAME.exec(path)?.[1].toLowerCase();
    if (name && !('code' in content)) rules.set(name, { file: path, content });
  }
  const find: FindRule = (name) => rules.get(name.toLowerCase());

  const indexed: Indexed = { entries: [], skipped: [], files: new Map(), names: new Map() };
  for (const [at, { path, content }] of files.entries()) {
    const share = at / files.length;
    yield share;
    if ('code' in content) {
      indexed.skipped.push({ path, error: content });
    } else if (isPattern(path)) {
      try {
        const task = add(indexed, path, content, find);
        while (!task.next().done) yield share;
      } catch (error) {
        const rule = missingRule(error);
        if (rule) addUnread(indexed, path, content, rule);
        else indexed.skipped.push({ path, error: failure(error).error });
      }
    } else if (!RULE_NAME.test(path)) {
      indexed.skipped.push({ path, error: errorData(new LifeError('not-a-pattern-name')) });
    }
  }
  return indexed;
}

function* add(indexed: Indexed, path: string, bytes: Uint8Array, findRule: FindRule): Task<void> {
  const { universe, info } = yield* readPattern(bytes, { findRule });
  if (!universe.pattern.root) throw new LifeError('no-cells', { verb: 'keep' });
  const title = info.name.trim().replace(PATTERN_ENDING, '');
  const name = (title || stemOf(path)).slice(0, MAX_NAME_LENGTH);
  // A pattern takes its rule file along, so that it opens with nothing else at hand.
  const content = ruleFileOf(universe.rule)
    ? new TextEncoder().encode(yield* patternText('mc', universe, info))
    : bytes;
  const fingerprint = yield* fingerprintOf(universe);
  const key = fingerprint.apgcode
    ? codeKey(universe, fingerprint.apgcode)
    : yield* shapeKeyOf(universe);
  const moves = content.length <= MAX_PREVIEW_BYTES && isFilmable(universe.pattern);
  indexed.entries.push({
    path,
    name,
    rule: universe.rule.name,
    description: shortened(info.comments.slice(0, 20).join(' ')),
    credit: info.author.slice(0, MAX_NAME_LENGTH),
    ...fingerprint,
    ...(!moves && { thumbnail: thumbnailOf(universe.pattern) }),
  });
  indexed.files.set(path, content);
  // A name that a file states is better than one made from its path.
  if (key && (title || !indexed.names.has(key))) indexed.names.set(key, name);
}

/** A file that lacks only its rule is kept, since it opens once the person supplies that. */
function addUnread(indexed: Indexed, path: string, bytes: Uint8Array, rule: string): void {
  indexed.entries.push({
    path,
    name: stemOf(path).slice(0, MAX_NAME_LENGTH),
    rule,
    description: shortened(`Opens with the rule file ${rule}.rule, which this collection lacks.`),
    thumbnail: { width: 1, height: 1, path: '' },
  });
  indexed.files.set(path, bytes);
}

function shortened(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > MAX_DESCRIPTION_LENGTH ? `${line.slice(0, MAX_DESCRIPTION_LENGTH)}…` : line;
}
