import { LifeError } from '../../errors/life-error';
import type { Reading } from '../reading/reading';

/** Such as "B36/S23", "23/36" or "rule: HighLife", but not a date. */
const RULE = /\bb\d*\/?s\d|\bb\d+\/s|(?<![\d/])[0-8]{1,9}\/[0-8]{1,9}(?![\d/])|\brule\W{0,3}[:=]/i;

/** Text that names a rule is never skipped, as the pattern would then run under another rule. */
export function refuseNamedRule(skipped: readonly string[], reading: Reading): void {
  if (reading.override !== undefined) return;
  const at = skipped.findIndex((line) =>
    RULE.test(line.replace(/\bb3\/?s23(?![\w:/-])/gi, '').replace(/\brule\W*$/i, '')),
  );
  if (at >= 0) throw new LifeError('grid-names-rule', { line: at + 1 });
}
