import type { Task } from '../common/task';
import type { FindRule } from '../formats/rule-sources';
import { nameAt } from '../host/file-name';
import { missingRule, sameName } from '../rules/parse-rule';
import { ruleFileOf, type Rule, type TableRule } from '../rules/rule';
import { awaiting, type Work } from './command-queue';

/** Keeps the person's rule files from one visit to the next. Names match in any letter case. */
export interface RuleStore {
  names(): Promise<string[]>;
  get(name: string): Promise<string | undefined>;
  put(name: string, text: string): Promise<unknown>;
  delete(name: string): Promise<unknown>;
}

/** The rule files that the person has supplied. Those that cannot be stored last for this visit. */
export class RuleShelf {
  openStore?: () => Promise<RuleStore>;
  usesStore = false;
  /** The addresses of the host's rule files. One is fetched when a board asks for its name. */
  hosted: readonly string[] = [];
  download?: (address: string) => Promise<Uint8Array>;
  private unstored: { name: string; text: string }[] = [];

  *add({ name, file = '' }: TableRule): Work<void> {
    this.unstored = this.unstored.filter((kept) => !sameName(kept.name, name));
    const isStored = yield* this.inStore((store) => store.put(name, file).then(() => true));
    if (!isStored) this.unstored.push({ name, text: file });
  }

  /** Keeps a rule that came with a board, unless the person or the host has a file of that name. */
  *adopt(rule: Rule): Work<void> {
    if (rule.kind !== 'table' || !rule.file || this.addressOf(rule.name)) return;
    if (!(yield* this.names()).some((name) => sameName(name, rule.name))) yield* this.add(rule);
  }

  *remove(name: string): Work<void> {
    this.unstored = this.unstored.filter((kept) => !sameName(kept.name, name));
    yield* this.inStore((store) => store.delete(name));
  }

  *names(): Work<string[]> {
    const stored = (yield* this.inStore((store) => store.names())) ?? [];
    return [...new Set([...stored, ...this.unstored.map(({ name }) => name)])].sort();
  }

  /** Does work that may need a rule file: the person's, the host's, or else the board's own. */
  *supply<Result>(onBoard: Rule, work: (findRule?: FindRule) => Task<Result>): Work<Result> {
    try {
      return yield* work();
    } catch (error) {
      const name = missingRule(error);
      if (!name) throw error;
      const address = this.addressOf(name);
      const content =
        this.unstored.find((kept) => sameName(kept.name, name))?.text ??
        (yield* this.inStore((store) => store.get(name))) ??
        (yield* awaiting(address ? this.download?.(address) : undefined)) ??
        (sameName(onBoard.name, name) && ruleFileOf(onBoard));
      if (!content) throw error;
      return yield* work(() => ({ file: `${name}.rule`, content }));
    }
  }

  private addressOf(name: string): string | undefined {
    return this.hosted.find((address) => sameName(nameAt(address), name));
  }

  private inStore<Value>(use: (store: RuleStore) => Promise<Value>): Work<Value | undefined> {
    return awaiting(this.usesStore ? this.openStore?.().then(use) : undefined);
  }
}
