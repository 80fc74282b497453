import { Option } from 'commander';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { LIMITS } from '../life/common/limits';
import { LifeError } from '../life/errors/life-error';
import type { FindRule } from '../life/formats/rule-sources';
import { sameName } from '../life/rules/parse-rule';
import { failure } from './files';

export const rulesOption = (): Option =>
  new Option('--rules <dir>', "a folder of .rule files; the pattern's own is searched too");

/** Looks in the folder of `--rules`, and then beside the pattern. */
export function ruleFinder(patternFile: string, rules?: string): FindRule {
  const folders = [...(rules === undefined ? [] : [folderOf(rules)]), dirname(patternFile)];
  return (name) => {
    for (const folder of folders) {
      const entries = reading(folder, () => fs.readdirSync(folder));
      const wanted = `${name}.rule`;
      const found = entries.includes(wanted)
        ? wanted
        : entries.find((entry) => sameName(entry, wanted));
      if (!found) continue;
      const file = join(folder, found);
      const status = reading(file, () => fs.statSync(file));
      if (status.size > LIMITS.ruleFileBytes) throw new LifeError('rule-file-too-large');
      if (status.isFile()) return { file, content: reading(file, () => fs.readFileSync(file)) };
    }
    return undefined;
  };
}

/** People also name the rule file itself. */
const folderOf = (path: string): string =>
  reading(path, () => fs.statSync(path)).isDirectory() ? path : dirname(path);

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw failure('cannot-read', path, error);
  }
}
