import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../../src/life/common/task';
import { readPattern } from '../../src/life/formats/read';
import type { Universe } from '../../src/life/patterns/universe';
import { isUnbounded } from '../../src/life/rules/edges';
import type { RuleAndEdges } from '../../src/life/rules/rulestring';
import { alternates, ruleFileOf } from '../../src/life/rules/rule';

/** The folder that holds Golly's Patterns and Rules. */
export const GOLLY_FOLDER = process.env['GOLLY_DIR'] ?? '/usr/share/golly';

const TIME_LIMIT_MS = 120_000;

export type Algorithm =
  'QuickLife' | 'HashLife' | 'Generations' | 'RuleLoader' | 'JvN' | 'Larger than Life';

export interface GollyRun {
  /** As bgolly prints them, so these do not depend on our reader. */
  readonly firstGeneration: bigint;
  readonly firstPopulation: bigint;
  readonly lastPopulation: bigint;
  readonly rule: string;
  /** What bgolly saved at the end. */
  readonly universe: Universe;
  /** False for an algorithm that bgolly can only save as RLE without a position. */
  readonly hasPosition: boolean;
}

export const readsMacrocell = (algorithm: Algorithm): boolean =>
  algorithm !== 'QuickLife' && algorithm !== 'Larger than Life';

export const hasBgolly = (): boolean => !spawnSync('bgolly').error;

export function algorithmFor({ rule }: RuleAndEdges): Algorithm {
  if (rule.kind === 'ltl') return 'Larger than Life';
  if (/^(JvN29|Nobili32|Hutton32)$/.test(rule.id)) return 'JvN';
  if (rule.kind !== 'life-like') return 'RuleLoader';
  if (rule.isGenerations) return 'Generations';
  // Golly's HashLife refuses a background that alternates.
  return alternates(rule) ? 'QuickLife' : 'HashLife';
}

/** Has bgolly load a file that we read as `start`, run it, and save it in the folder `scratch`. */
export function runBgolly(
  file: string,
  start: Universe,
  generations: bigint,
  scratch: string,
  algorithm = algorithmFor(start),
): GollyRun {
  const hasPosition = readsMacrocell(algorithm);
  const saved = join(scratch, hasPosition ? 'golly.mc' : 'golly.rle');
  rmSync(saved, { force: true });
  const target = generations ? start.generation + generations : 0n;
  // On a bounded board bgolly takes single steps, whatever it is told.
  const stride = generations && isUnbounded(start.edges) ? ['-i', `${generations}`] : [];
  // Golly gets a rule file from the scratch folder, so it also reads the text that we carry.
  const ruleFile = ruleFileOf(start.rule);
  if (ruleFile) writeFileSync(join(scratch, `${start.rule.name}.rule`), ruleFile);
  const rules = `${ruleFile ? scratch : join(GOLLY_FOLDER, 'Rules')}/`;
  const { stdout, stderr, status } = spawnSync(
    'bgolly',
    ['-a', algorithm, '-s', rules, '-m', `${target}`, ...stride, '-o', saved, file],
    { encoding: 'utf8', timeout: TIME_LIMIT_MS },
  );
  const counts = [...stdout.matchAll(/^([\d,]+): ([\d,]+)$/gm)].map((line) =>
    line.slice(1).map((digits) => BigInt(digits.replaceAll(',', ''))),
  );
  if (status !== 0 || counts.length === 0) {
    throw new Error(`bgolly failed: ${(stdout + stderr).trim().split('\n').at(-1)}`);
  }
  const text = readFileSync(saved, 'utf8');
  return {
    firstGeneration: counts[0][0],
    firstPopulation: counts[0][1],
    lastPopulation: counts[counts.length - 1][1],
    rule: /(?:^#R |rule = )(\S+)/m.exec(text)?.[1] ?? '',
    universe: finish(readPattern(text, { findRule: () => ({ file: '', content: ruleFile ?? '' }) }))
      .universe,
    hasPosition,
  };
}
