import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { finish } from '../../life/common/task';
import { errorData, LifeError, quote } from '../../life/errors/life-error';
import { explain } from '../../life/errors/messages';
import { isZip } from '../../life/formats/archive';
import { readPattern } from '../../life/formats/read';
import { readRuleSource, type FindRule } from '../../life/formats/rule-sources';
import { checkFileSize } from '../../life/formats/text/file-size';
import { checkConfigSize, filesOf, readConfig, type NamedFile } from '../../life/host/config';
import { readLesson } from '../../life/lessons/read-lesson';
import { missingRule, sameName } from '../../life/rules/parse-rule';
import { failure } from '../files';

/** A host's `config.json` and the files that it names. Both are read anew for each visitor. */
export class HostFiles {
  readonly folder: string;
  private named: NamedFile[] = [];

  constructor(
    private readonly file: string,
    private readonly app: string,
  ) {
    this.folder = resolve(dirname(file));
  }

  /** Refuses settings that the page would find fault with. */
  check(): void {
    const bytes = read(this.file, checkConfigSize);
    try {
      this.named = filesOf(readConfig(bytes));
      for (const file of this.named) this.checkNamed(file);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      throw new LifeError('in-file', { file: this.file, cause: errorData(error) });
    }
  }

  /** The file as it is now. If it has become faulty, the page says so. */
  config(): Uint8Array | string {
    let bytes: Uint8Array | undefined;
    try {
      bytes = read(this.file, checkFileSize);
      this.named = filesOf(readConfig(bytes));
    } catch {
      this.named = [];
    }
    return bytes ?? '{}\n';
  }

  has(path: string): boolean {
    return this.named.some((file) => file.path === path) && !this.hidesApp(path);
  }

  private hidesApp(path: string): boolean {
    return this.folder !== resolve(this.app) && existsSync(join(this.app, path));
  }

  private checkNamed({ key, path }: NamedFile): void {
    const refusal = (why: string): LifeError =>
      new LifeError('config-key', { key, detail: `names ${quote(path, 300)}. ${why}` });
    if (this.hidesApp(path)) throw refusal('The app has a file of that name, so choose another');
    try {
      this.checkContent(key, path);
    } catch (error) {
      const rule = missingRule(error);
      if (rule)
        throw refusal(`It needs the rule ${quote(rule)}, so list that rule's file under "rules"`);
      throw refusal(explain(error).replace(/\.$/, ''));
    }
  }

  private checkContent(key: string, path: string): void {
    const content = read(join(this.folder, path), checkFileSize);
    if (key === 'start') finish(readPattern(content, { findRule: this.findRule }));
    if (key.startsWith('lessons')) finish(readLesson(content));
    if (key.startsWith('collections') && !isZip(content))
      throw new LifeError('archive-damaged', { detail: 'it is no zip archive' });
    if (!key.startsWith('rules')) return;
    const { name } = finish(readRuleSource({ file: '', content }));
    if (!sameName(`${name}.rule`, basename(path)))
      throw new LifeError('rule-file-other', { file: basename(path), name });
  }

  private readonly findRule: FindRule = (name) => {
    const found = this.named.find(({ path }) => sameName(basename(path), `${name}.rule`));
    return found && { file: found.path, content: readFileSync(join(this.folder, found.path)) };
  };
}

function read(file: string, checkSize: (bytes: number) => void): Uint8Array {
  try {
    const status = statSync(file);
    if (!status.isFile()) throw new Error('it is not a file');
    checkSize(status.size);
    return readFileSync(file);
  } catch (error) {
    throw failure('cannot-read', file, error);
  }
}
