import { harmless } from './terminal';

/** Indented lines with columns that line up. The first `numeric` columns are set to the right. */
export function tableOf(rows: readonly (readonly string[])[], numeric: number): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(({ length }, column) => (widths[column] = Math.max(length, widths[column] ?? 0)));
  }
  const padded = (text: string, column: number): string =>
    column < numeric ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  return rows.map((row) => harmless(`  ${row.map(padded).join('  ')}`.trimEnd()));
}
