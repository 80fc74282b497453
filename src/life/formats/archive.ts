import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { errorData, LifeError, quote } from '../errors/life-error';
import { families } from '../families/loader';
import { sameName } from '../rules/parse-rule';
import type { PatternFile } from './format';
import { stage } from './progress';
import type { FindRule, RuleSource } from './rule-sources';

/** The likelier a name is to be a pattern's, the earlier it stands. A text may be a read-me. */
const PATTERN_NAMES = [/\.(rle|mc|mcl|lif|life|cells)(\.gz)?$/i, /\.txt$|(^|\/)[^.]*$/i];
const RULE_NAME = /([^/]*)\.rule$/i;

export const isZip = (input: Uint8Array | string): input is Uint8Array =>
  typeof input !== 'string' &&
  input[0] === 0x50 &&
  input[1] === 0x4b &&
  input[2] < 8 &&
  input[3] < 9;

export function* rulesInArchive(bytes: Uint8Array): Task<RuleSource[]> {
  const files = yield* families().unzip(bytes, (path) => RULE_NAME.test(path));
  return [...files].map(([file, content]) => ({ file, content }));
}

/** Reads the first pattern of a zip archive, with the rules that the archive has. */
export function* readArchive(
  bytes: Uint8Array,
  read: (content: Uint8Array, findRule: FindRule) => Task<PatternFile>,
): Task<PatternFile> {
  const wants = (path: string): boolean =>
    [RULE_NAME, ...PATTERN_NAMES].some((name) => name.test(path));
  const files = [...(yield* stage(families().unzip(bytes, wants), 0, 0.3))];
  const depth = (path: string): number => path.split('/').length;
  const patterns = PATTERN_NAMES.map((name) =>
    files.filter(([path]) => name.test(path) && !/readme/i.test(path)),
  )
    .find((found) => found.length > 0)
    ?.sort(([a], [b]) => depth(a) - depth(b));
  if (!patterns) throw new LifeError('archive-without-pattern');
  const findRule: FindRule = (name) => {
    const found = files.find(([path]) => sameName(RULE_NAME.exec(path)?.[1] ?? '', name));
    return found && { file: found[0], content: found[1] };
  };
  const [[path, content]] = patterns;
  try {
    const file = yield* stage(read(content, findRule), 0.3, 1);
    if (patterns.length === 1) return file;
    file.warnings.push(
      `The archive has ${formatCount(patterns.length)} patterns, and ${quote(path, 200)} is opened. For the others, unpack it or import it in the library.`,
    );
    return file;
  } catch (error) {
    if (!(error instanceof LifeError) || /^(in-file|rule-missing)$/.test(error.code)) throw error;
    throw new LifeError('in-file', { file: path, cause: errorData(error) });
  }
}
